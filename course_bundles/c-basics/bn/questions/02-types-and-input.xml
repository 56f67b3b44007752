<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/C Basics/টাইপ, গাণিতিক হিসাব ও ইনপুট</text></category>
  </question>

  <question type="shortanswer">
    <name><text>c-types-1</text></name>
    <questiontext format="markdown"><text><![CDATA[এই প্রোগ্রামের আউটপুট কী?

```c
#include <stdio.h>

int main(void) {
    int mangoes = 19, friends = 4;
    double share = mangoes / friends;
    printf("%.2f\n", share);
    return 0;
}
```]]></text></questiontext>
    <generalfeedback format="markdown"><text>দুটি অপারেন্ডই পূর্ণসংখ্যা, তাই ভাগফল হয় 4। `double`-এ রূপান্তর হয় তার পরে।</text></generalfeedback>
    <answer fraction="100"><text>4.00</text></answer>
    <answer fraction="0"><text>4.75</text>
      <feedback format="markdown"><text>ভাগ কোন ধরনের হবে, তা ঠিক হয় অপারেন্ডগুলোর টাইপ দিয়ে, ফলাফল যে ভেরিয়েবলে রাখা হয় তা দিয়ে নয়।</text></feedback>
    </answer>
    <hint format="markdown"><text>`/`-এর দুই পাশের টাইপ কী কী?</text></hint>
  </question>

  <question type="matching">
    <name><text>c-types-2</text></name>
    <questiontext format="markdown"><text>`scanf`-এ যে স্পেসিফায়ার দিয়ে যে টাইপ পড়া হয়, তাদের মেলাও।</text></questiontext>
    <generalfeedback format="markdown"><text>`scanf`-কে প্রতিটি ভেরিয়েবলের সঠিক টাইপ জানতে হয়। এতে `float` ও `double`-এর স্পেসিফায়ার আলাদা, যা `printf`-এ আলাদা নয়।</text></generalfeedback>
    <subquestion format="markdown"><text>`int`</text><answer><text>%d</text></answer></subquestion>
    <subquestion format="markdown"><text>`double`</text><answer><text>%lf</text></answer></subquestion>
    <subquestion format="markdown"><text>`float`</text><answer><text>%f</text></answer></subquestion>
    <subquestion format="markdown"><text>`char`</text><answer><text>%c</text></answer></subquestion>
  </question>

  <question type="coderunner">
    <name><text>c-types-code-1</text></name>
    <questiontext format="markdown"><text>একটি ট্রেনযাত্রায় কত মিনিট লাগে, তা ইনপুট নাও। উদাহরণের মতো করে সময়টি ঘণ্টা ও মিনিটে প্রিন্ট করো।</text></questiontext>
    <generalfeedback format="markdown"><text>পূর্ণসংখ্যার ভাগ থেকে পুরো ঘণ্টার সংখ্যা পাওয়া যায়, আর ভাগশেষ থেকে পাওয়া যায় বাকি মিনিট।</text></generalfeedback>
    <coderunnertype>c_program</coderunnertype>
    <answerpreload><![CDATA[#include <stdio.h>

int main(void) {

    return 0;
}]]></answerpreload>
    <answer><![CDATA[#include <stdio.h>

int main(void) {
    int minutes;
    scanf("%d", &minutes);
    printf("%d h %d min\n", minutes / 60, minutes % 60);
    return 0;
}]]></answer>
    <testcases>
      <testcase useasexample="1">
        <stdin><text>135</text></stdin>
        <expected><text>2 h 15 min</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>310</text></stdin>
        <expected><text>5 h 10 min</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>0</text></stdin>
        <expected><text>0 h 0 min</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>59</text></stdin>
        <expected><text>0 h 59 min</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>60</text></stdin>
        <expected><text>1 h 0 min</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>1441</text></stdin>
        <expected><text>24 h 1 min</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>প্রথম উদাহরণটি খাতায় করো। একটি ভাগের কোন দুটি ফলাফল তুমি ব্যবহার করলে?</text></hint>
  </question>

  <question type="coderunner">
    <name><text>c-types-code-2</text></name>
    <questiontext format="markdown"><text>তিনটি নম্বর পূর্ণসংখ্যায় ইনপুট নাও। সেগুলোর গড় দশমিকের পর দুই ঘর পর্যন্ত প্রিন্ট করো।</text></questiontext>
    <generalfeedback format="markdown"><text>যোগটি বন্ধনীর ভেতরে রাখা হয়েছে, যাতে তার হিসাব আগে হয়। `3.0` দিয়ে ভাগ করলে ভগ্নাংশটুকু থেকে যায়।</text></generalfeedback>
    <coderunnertype>c_program</coderunnertype>
    <answerpreload><![CDATA[#include <stdio.h>

int main(void) {

    return 0;
}]]></answerpreload>
    <answer><![CDATA[#include <stdio.h>

int main(void) {
    int a, b, c;
    scanf("%d %d %d", &a, &b, &c);
    printf("%.2f\n", (a + b + c) / 3.0);
    return 0;
}]]></answer>
    <testcases>
      <testcase useasexample="1">
        <stdin><text>70 80 90</text></stdin>
        <expected><text>80.00</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>50 60 62</text></stdin>
        <expected><text>57.33</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>0 0 0</text></stdin>
        <expected><text>0.00</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>0 0 2</text></stdin>
        <expected><text>0.67</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>100 99 99</text></stdin>
        <expected><text>99.33</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>তোমার উত্তরের শেষে সব সময় `.00` এলে তোমার ভাগের দুই পাশের টাইপ দেখো।</text></hint>
  </question>
</quiz>
