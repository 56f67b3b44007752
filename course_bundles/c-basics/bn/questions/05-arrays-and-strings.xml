<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/C Basics/অ্যারে ও স্ট্রিং</text></category>
  </question>

  <question type="numerical">
    <name><text>c-arrays-1</text></name>
    <questiontext format="markdown"><text>`"Barishal"` স্ট্রিংটি রাখতে একটি `char` অ্যারেতে কমপক্ষে কয়টি উপাদান লাগে?</text></questiontext>
    <generalfeedback format="markdown"><text>আটটি অক্ষরের পরে থাকে নাল ক্যারেক্টার, যার জন্যও একটি উপাদান লাগে।</text></generalfeedback>
    <answer fraction="100"><text>9</text><tolerance>0</tolerance></answer>
    <answer fraction="0"><text>8</text><tolerance>0</tolerance>
      <feedback format="markdown"><text>স্ট্রিং কোথায় শেষ, সেটাও চিহ্নিত করতে হয়।</text></feedback>
    </answer>
    <hint format="markdown"><text>স্ট্রিং কোথায় শেষ হয়, `printf` তা কীভাবে বোঝে?</text></hint>
  </question>

  <question type="multichoice">
    <name><text>c-arrays-2</text></name>
    <questiontext format="markdown"><text>একটি অ্যারে `int fish[6];` লিখে ডিক্লেয়ার করা হয়েছে। এগুলোর মধ্যে কোনগুলো অ্যারেটির উপাদান?</text></questiontext>
    <generalfeedback format="markdown"><text>ছয় উপাদানের অ্যারের ইনডেক্স হয় 0 থেকে 5 পর্যন্ত।</text></generalfeedback>
    <single>false</single>
    <answer fraction="50" format="markdown"><text>`fish[0]`</text></answer>
    <answer fraction="50" format="markdown"><text>`fish[5]`</text></answer>
    <answer fraction="-100" format="markdown"><text>`fish[6]`</text>
      <feedback format="markdown"><text>শেষ ইনডেক্স সাইজের চেয়ে এক কম।</text></feedback>
    </answer>
    <answer fraction="-100" format="markdown"><text>`fish[-1]`</text>
      <feedback format="markdown"><text>C-তে ঋণাত্মক ইনডেক্স শেষ দিক থেকে গোনে না।</text></feedback>
    </answer>
  </question>

  <question type="coderunner">
    <name><text>c-arrays-code-1</text></name>
    <questiontext format="markdown"><text>1 থেকে 100-এর মধ্যে একটি পূর্ণসংখ্যা `n` ইনপুট নাও, তারপর `n` সংখ্যক পূর্ণসংখ্যা ইনপুট নাও। সেই পূর্ণসংখ্যাগুলো উল্টো ক্রমে, স্পেস দিয়ে আলাদা করে এক লাইনে প্রিন্ট করো।</text></questiontext>
    <generalfeedback format="markdown"><text>প্রথম মানটি প্রিন্ট করার আগেই সব মান জমা রাখতে হবে। দ্বিতীয় লুপটি শেষ ইনডেক্স থেকে শুরু হয় এবং ইনডেক্স 0-কেও ধরে।</text></generalfeedback>
    <coderunnertype>c_program</coderunnertype>
    <answerpreload><![CDATA[#include <stdio.h>

int main(void) {

    return 0;
}]]></answerpreload>
    <answer><![CDATA[#include <stdio.h>

int main(void) {
    int n, values[100];
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", &values[i]);
    }
    for (int i = n - 1; i >= 0; i--) {
        printf("%d ", values[i]);
    }
    printf("\n");
    return 0;
}]]></answer>
    <testcases>
      <testcase useasexample="1">
        <stdin><text>3
10 20 30</text></stdin>
        <expected><text>30 20 10 </text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>4
7 1 1 5</text></stdin>
        <expected><text>5 1 1 7 </text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>1
42</text></stdin>
        <expected><text>42 </text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>2
-3 0</text></stdin>
        <expected><text>0 -3 </text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>12
1 2 3 4 5 6 7 8 9 10 11 12</text></stdin>
        <expected><text>12 11 10 9 8 7 6 5 4 3 2 1 </text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>তিনটি মান থাকলে কোন ইনডেক্সের মান সবার আগে প্রিন্ট হয়, আর কোনটির সবার শেষে?</text></hint>
  </question>

  <question type="coderunner">
    <name><text>c-arrays-code-2</text></name>
    <questiontext format="markdown"><text>প্যালিনড্রোম সামনে থেকে পড়লে যা, পেছন থেকে পড়লেও তা-ই। সর্বোচ্চ 50টি ছোট হাতের ইংরেজি অক্ষরের একটি শব্দ ইনপুট নাও। শব্দটি প্যালিনড্রোম হলে `Yes`, আর না হলে `No` প্রিন্ট করো।</text></questiontext>
    <generalfeedback format="markdown"><text>প্রতিটি অক্ষরকে অন্য প্রান্তে থাকা তার জুটির সঙ্গে তুলনা করা হয়। `No` বলার জন্য একটি অমিলই যথেষ্ট, কিন্তু `Yes` বলতে হলে প্রতিটি জোড়া মিলতে হবে।</text></generalfeedback>
    <coderunnertype>c_program</coderunnertype>
    <answerpreload><![CDATA[#include <stdio.h>

int main(void) {

    return 0;
}]]></answerpreload>
    <answer><![CDATA[#include <stdio.h>
#include <string.h>

int main(void) {
    char word[51];
    scanf("%50s", word);
    int length = strlen(word);
    int same = 1;
    for (int i = 0; i < length / 2; i++) {
        if (word[i] != word[length - 1 - i]) {
            same = 0;
        }
    }
    if (same) {
        printf("Yes\n");
    } else {
        printf("No\n");
    }
    return 0;
}]]></answer>
    <testcases>
      <testcase useasexample="1">
        <stdin><text>nayan</text></stdin>
        <expected><text>Yes</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>padma</text></stdin>
        <expected><text>No</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>a</text></stdin>
        <expected><text>Yes</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>noon</text></stdin>
        <expected><text>Yes</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>area</text></stdin>
        <expected><text>No</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>river</text></stdin>
        <expected><text>No</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>ox</text></stdin>
        <expected><text>No</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>খাতায় একটি ছোট শব্দ তার ইনডেক্সসহ লেখো। কোন কোন অক্ষর মিলতে হবে?</text></hint>
  </question>
</quiz>
