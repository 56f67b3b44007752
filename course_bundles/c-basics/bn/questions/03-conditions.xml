<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/C Basics/C-তে শর্ত</text></category>
  </question>

  <question type="numerical">
    <name><text>c-conditions-1</text></name>
    <questiontext format="markdown"><text><![CDATA[এই প্রোগ্রামের আউটপুট কোন সংখ্যা?

```c
#include <stdio.h>

int main(void) {
    int score = 3;
    if (score = 0) {
        score += 10;
    } else {
        score += 20;
    }
    printf("%d\n", score);
    return 0;
}
```]]></text></questiontext>
    <generalfeedback format="markdown"><text>শর্তটি `score`-এ 0 অ্যাসাইন করে, আর 0 মানে মিথ্যা। তখন `else` ব্লক 0-এর সঙ্গে 20 যোগ করে।</text></generalfeedback>
    <answer fraction="100"><text>20</text><tolerance>0</tolerance></answer>
    <answer fraction="0"><text>23</text><tolerance>0</tolerance>
      <feedback format="markdown"><text>শর্তে মাত্র একটি `=` আছে, তাই এটি `score` বদলে দেয়।</text></feedback>
    </answer>
    <answer fraction="0"><text>10</text><tolerance>0</tolerance>
      <feedback format="markdown"><text>অ্যাসাইনমেন্টটির মান 0, যা মিথ্যা।</text></feedback>
    </answer>
    <hint format="markdown"><text>শর্তটি একটি একটি ক্যারেক্টার করে পড়ো।</text></hint>
  </question>

  <question type="multichoice">
    <name><text>c-conditions-2</text></name>
    <questiontext format="markdown"><text>কোন শর্তটি শুধু তখনই সত্য, যখন পূর্ণসংখ্যা `day`-এর মান 1 থেকে 7 পর্যন্ত?</text></questiontext>
    <generalfeedback format="markdown"><text>মান সীমার মধ্যে আছে কি না যাচাই করতে দুটি তুলনা লাগে, আর দুটিকেই সত্য হতে হয়।</text></generalfeedback>
    <single>true</single>
    <answer fraction="100" format="markdown"><text><![CDATA[`day >= 1 && day <= 7`]]></text></answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`1 <= day <= 7`]]></text>
      <feedback format="markdown"><text>প্রথম তুলনাটি 0 অথবা 1 দেয়, আর এর কোনোটিই 7-এর বেশি নয়।</text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`day >= 1 || day <= 7`]]></text>
      <feedback format="markdown"><text>প্রতিটি পূর্ণসংখ্যার জন্যই এ দুটির অন্তত একটি সত্য।</text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`day > 1 && day < 7`]]></text>
      <feedback format="markdown"><text>এতে 1 ও 7 বাদ পড়ে।</text></feedback>
    </answer>
    <hint format="markdown"><text>দিনের মান 50 ধরে প্রতিটি শর্ত যাচাই করো, তারপর দিনের মান 1 ধরে।</text></hint>
  </question>

  <question type="coderunner">
    <name><text>c-conditions-code-1</text></name>
    <questiontext format="markdown"><text>কোনো সাল 4 দিয়ে বিভাজ্য হলে সেটি অধিবর্ষ। তবে 100 দিয়ে বিভাজ্য সাল শুধু তখনই অধিবর্ষ, যখন সেটি 400 দিয়েও বিভাজ্য। একটি সাল ইনপুট নাও। `Leap` অথবা `Common` প্রিন্ট করো।</text></questiontext>
    <generalfeedback format="markdown"><text>অধিবর্ষ হওয়ার দুটি উপায় আছে: 4 দিয়ে বিভাজ্য কিন্তু 100 দিয়ে নয়, অথবা 400 দিয়ে বিভাজ্য।</text></generalfeedback>
    <coderunnertype>c_program</coderunnertype>
    <answerpreload><![CDATA[#include <stdio.h>

int main(void) {

    return 0;
}]]></answerpreload>
    <answer><![CDATA[#include <stdio.h>

int main(void) {
    int year;
    scanf("%d", &year);
    if ((year % 4 == 0 && year % 100 != 0) || year % 400 == 0) {
        printf("Leap\n");
    } else {
        printf("Common\n");
    }
    return 0;
}]]></answer>
    <testcases>
      <testcase useasexample="1">
        <stdin><text>1952</text></stdin>
        <expected><text>Leap</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>1971</text></stdin>
        <expected><text>Common</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>1900</text></stdin>
        <expected><text>Common</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>2000</text></stdin>
        <expected><text>Leap</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>2100</text></stdin>
        <expected><text>Common</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>2024</text></stdin>
        <expected><text>Leap</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>2026</text></stdin>
        <expected><text>Common</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>এই নিয়মে চার ধরনের সাল আছে। প্রতিটি ধরনের একটি করে সাল লেখো।</text></hint>
  </question>
</quiz>
