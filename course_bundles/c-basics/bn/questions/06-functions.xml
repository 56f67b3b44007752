<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/C Basics/C-তে ফাংশন</text></category>
  </question>

  <question type="numerical">
    <name><text>c-functions-1</text></name>
    <questiontext format="markdown"><text><![CDATA[এই প্রোগ্রামের আউটপুট কোন সংখ্যা?

```c
#include <stdio.h>

int triple(int n) {
    n = n * 3;
    return n;
}

int main(void) {
    int n = 4;
    int m = triple(n);
    printf("%d\n", n + m);
    return 0;
}
```]]></text></questiontext>
    <generalfeedback format="markdown"><text>ফাংশনটি শুধু তার নিজের কপি বদলায়। `main`-এ `n` এখনো 4, আর `m` হলো 12।</text></generalfeedback>
    <answer fraction="100"><text>16</text><tolerance>0</tolerance></answer>
    <answer fraction="0"><text>24</text><tolerance>0</tolerance>
      <feedback format="markdown"><text>প্যারামিটার বদলালে কলকারী কোডের ভেরিয়েবল বদলায় না।</text></feedback>
    </answer>
    <hint format="markdown"><text>`n` নামে দুটি ভেরিয়েবল আছে। প্রতিটির জন্য একটি করে বাক্স আঁকো।</text></hint>
  </question>

  <question type="shortanswer">
    <name><text>c-functions-2</text></name>
    <questiontext format="markdown"><text>যে ফাংশন কোনো মান রিটার্ন করে না, তার রিটার্ন টাইপ কোন কিওয়ার্ড?</text></questiontext>
    <generalfeedback format="markdown"><text>যে ফাংশনের রিটার্ন টাইপ `void`, সেটি কলকারী কোডকে কিছুই ফেরত দেয় না।</text></generalfeedback>
    <answer fraction="100"><text>void</text></answer>
    <answer fraction="0"><text>None</text>
      <feedback format="markdown"><text>ওটা পাইথনের শব্দ।</text></feedback>
    </answer>
  </question>

  <question type="coderunner">
    <name><text>c-functions-code-1</text></name>
    <questiontext format="markdown"><text>`int is_prime(int n)` ফাংশনটি লেখো। `n` মৌলিক হলে এটি `1` রিটার্ন করবে, আর না হলে `0`। মৌলিক সংখ্যা হলো 1-এর চেয়ে বড় এমন পূর্ণসংখ্যা, যা শুধু 1 ও সেই সংখ্যা দিয়েই বিভাজ্য। `main` লিখবে না।</text></questiontext>
    <generalfeedback format="markdown"><text>0 রিটার্ন করার জন্য একটি গুণনীয়কই যথেষ্ট। লুপ সম্ভাব্য সব সংখ্যা যাচাই করার পরেই কেবল ফাংশনটি 1 রিটার্ন করতে পারে।</text></generalfeedback>
    <coderunnertype>c_function</coderunnertype>
    <answerpreload>int is_prime(int n) {

}</answerpreload>
    <answer><![CDATA[int is_prime(int n) {
    if (n < 2) {
        return 0;
    }
    for (int d = 2; d <= n / d; d++) {
        if (n % d == 0) {
            return 0;
        }
    }
    return 1;
}]]></answer>
    <testcases>
      <testcase useasexample="1">
        <testcode><text>printf("%d\n", is_prime(7));</text></testcode>
        <expected><text>1</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <testcode><text>printf("%d\n", is_prime(15));</text></testcode>
        <expected><text>0</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>printf("%d\n", is_prime(1));</text></testcode>
        <expected><text>0</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>printf("%d\n", is_prime(2));</text></testcode>
        <expected><text>1</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>printf("%d\n", is_prime(49));</text></testcode>
        <expected><text>0</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>printf("%d\n", is_prime(97));</text></testcode>
        <expected><text>1</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>printf("%d\n", is_prime(0));</text></testcode>
        <expected><text>0</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>না বলার জন্য তোমাকে কয়টি গুণনীয়ক খুঁজে পেতে হবে? হ্যাঁ বলার জন্য কয়টি যাচাই করতে হবে?</text></hint>
  </question>
</quiz>
