<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/C Basics/পয়েন্টার</text></category>
  </question>

  <question type="shortanswer">
    <name><text>c-pointers-1</text></name>
    <questiontext format="markdown"><text><![CDATA[এই প্রোগ্রামের আউটপুট কী?

```c
#include <stdio.h>

int main(void) {
    int a = 2, b = 7;
    int *p = &a;
    int *q = p;
    p = &b;
    *q = *p + 1;
    printf("%d %d\n", a, b);
    return 0;
}
```]]></text></questiontext>
    <generalfeedback format="markdown"><text>`p` সরে `b`-তে যাওয়ার পরেও `q` আগের মতো `a`-কেই পয়েন্ট করে। তাই `a` হয় 7 + 1, আর `b` বদলায় না।</text></generalfeedback>
    <answer fraction="100"><text>8 7</text></answer>
    <answer fraction="0"><text>2 8</text>
      <feedback format="markdown"><text>`p`-কে সরালে `q` সরে না।</text></feedback>
    </answer>
    <hint format="markdown"><text>প্রতিটি পূর্ণসংখ্যার জন্য একটি বাক্স আর প্রতিটি পয়েন্টারের জন্য একটি তীর আঁকো। প্রতিটি লাইনের পরে সেগুলো আবার আঁকো।</text></hint>
  </question>

  <question type="ordering">
    <name><text>c-pointers-2</text></name>
    <questiontext format="markdown"><text>লাইনগুলো এমন ক্রমে সাজাও, যাতে সেগুলো `30` প্রিন্ট করে।</text></questiontext>
    <generalfeedback format="markdown"><text>অ্যাড্রেস নেওয়ার আগে ভেরিয়েবলটি তৈরি থাকতে হবে। ব্যবহারের আগে পয়েন্টারটিকে সেই ভেরিয়েবলে পয়েন্ট করতে হবে, আর পরিবর্তনটি হতে হবে প্রিন্ট করার আগে।</text></generalfeedback>
    <answer fraction="1" format="markdown"><text>`int seats = 10;`</text></answer>
    <answer fraction="2" format="markdown"><text><![CDATA[`int *p = &seats;`]]></text></answer>
    <answer fraction="3" format="markdown"><text>`*p = *p * 3;`</text></answer>
    <answer fraction="4" format="markdown"><text>`printf("%d", seats);`</text></answer>
  </question>

  <question type="coderunner">
    <name><text>c-pointers-code-1</text></name>
    <questiontext format="markdown"><text>`void put_in_order(int *low, int *high)` ফাংশনটি লেখো। কলের পরে প্রথম ভেরিয়েবলে থাকতে হবে মান দুটির মধ্যে ছোটটি, আর দ্বিতীয়টিতে বড়টি। `main` লিখবে না।</text></questiontext>
    <generalfeedback format="markdown"><text>ফাংশনটি পয়েন্টারের মাধ্যমে মানগুলোর তুলনা করে এবং সেগুলো বদলায়। একটি মানের জায়গায় অন্যটি বসানোর সময় তৃতীয় একটি ভেরিয়েবল আগের মানটি ধরে রাখে।</text></generalfeedback>
    <coderunnertype>c_function</coderunnertype>
    <answerpreload>void put_in_order(int *low, int *high) {

}</answerpreload>
    <answer><![CDATA[void put_in_order(int *low, int *high) {
    if (*low > *high) {
        int kept = *low;
        *low = *high;
        *high = kept;
    }
}]]></answer>
    <testcases>
      <testcase useasexample="1">
        <testcode><text><![CDATA[int a = 9, b = 4;
put_in_order(&a, &b);
printf("%d %d\n", a, b);]]></text></testcode>
        <expected><text>4 9</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <testcode><text><![CDATA[int a = 1, b = 6;
put_in_order(&a, &b);
printf("%d %d\n", a, b);]]></text></testcode>
        <expected><text>1 6</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text><![CDATA[int a = 5, b = 5;
put_in_order(&a, &b);
printf("%d %d\n", a, b);]]></text></testcode>
        <expected><text>5 5</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text><![CDATA[int a = -2, b = -8;
put_in_order(&a, &b);
printf("%d %d\n", a, b);]]></text></testcode>
        <expected><text>-8 -2</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text><![CDATA[int a = 0, b = -1;
put_in_order(&a, &b);
printf("%d %d\n", a, b);]]></text></testcode>
        <expected><text>-1 0</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text><![CDATA[int a = -30, b = 12;
put_in_order(&a, &b);
printf("%d %d\n", a, b);]]></text></testcode>
        <expected><text>-30 12</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>তুমি কি অ্যাড্রেস দুটির তুলনা করছ, নাকি সেখানে রাখা মান দুটির?</text></hint>
  </question>
</quiz>
