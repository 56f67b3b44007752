<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/C Basics/C-তে লুপ</text></category>
  </question>

  <question type="shortanswer">
    <name><text>c-loops-1</text></name>
    <questiontext format="markdown"><text><![CDATA[এই প্রোগ্রামের আউটপুট কী?

```c
#include <stdio.h>

int main(void) {
    int i, count = 0;
    for (i = 1; i < 10; i += 4) {
        count++;
    }
    printf("%d %d\n", count, i);
    return 0;
}
```]]></text></questiontext>
    <generalfeedback format="markdown"><text>`i`-এর মান যখন 1, 5 ও 9, তখন বডি চলে। তারপর আপডেট অংশ `i`-কে 13 করে, আর শর্তটি লুপ শেষ করে দেয়।</text></generalfeedback>
    <answer fraction="100"><text>3 13</text></answer>
    <answer fraction="0"><text>3 9</text>
      <feedback format="markdown"><text>শর্ত মিথ্যা বলে ধরা পড়ার আগে আপডেট অংশটি আরও একবার চলে।</text></feedback>
    </answer>
    <hint format="markdown"><text>একটি ছক বানাও, যাতে প্রতিবার শর্ত যাচাইয়ের জন্য একটি করে সারি থাকবে।</text></hint>
  </question>

  <question type="truefalse">
    <name><text>c-loops-2</text></name>
    <questiontext format="markdown"><text>শুরু থেকেই শর্ত মিথ্যা হলে `do`-`while` লুপের বডি বাদ যায়।</text></questiontext>
    <generalfeedback format="markdown"><text>শর্ত যাচাই হয় বডির পরে, তাই বডি সব সময় অন্তত একবার চলে।</text></generalfeedback>
    <answer fraction="0"><text>true</text></answer>
    <answer fraction="100"><text>false</text></answer>
  </question>

  <question type="coderunner">
    <name><text>c-loops-code-1</text></name>
    <questiontext format="markdown"><text>0 থেকে 20-এর মধ্যে একটি পূর্ণসংখ্যা `n` ইনপুট নাও। 1 থেকে `n` পর্যন্ত সব পূর্ণসংখ্যার গুণফল প্রিন্ট করো। `0`-এর জন্য গুণফল হলো `1`।</text></questiontext>
    <generalfeedback format="markdown"><text>গুণফল শুরু হয় 1 থেকে। 13 ও তার পরের সংখ্যাগুলোর ফলাফল এত বড় যে `int`-এ ধরে না, তাই অ্যাকুমুলেটরটি `long long` টাইপের।</text></generalfeedback>
    <coderunnertype>c_program</coderunnertype>
    <answerpreload><![CDATA[#include <stdio.h>

int main(void) {

    return 0;
}]]></answerpreload>
    <answer><![CDATA[#include <stdio.h>

int main(void) {
    int n;
    long long product = 1;
    scanf("%d", &n);
    for (int i = 2; i <= n; i++) {
        product *= i;
    }
    printf("%lld\n", product);
    return 0;
}]]></answer>
    <testcases>
      <testcase useasexample="1">
        <stdin><text>4</text></stdin>
        <expected><text>24</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>6</text></stdin>
        <expected><text>720</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>15</text></stdin>
        <expected><text>1307674368000</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>0</text></stdin>
        <expected><text>1</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>1</text></stdin>
        <expected><text>1</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>13</text></stdin>
        <expected><text>6227020800</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>20</text></stdin>
        <expected><text>2432902008176640000</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>শেষ উদাহরণের আউটপুটের সঙ্গে সবচেয়ে বড় `int`-এর তুলনা করো।</text></hint>
  </question>

  <question type="coderunner">
    <name><text>c-loops-code-2</text></name>
    <questiontext format="markdown"><text>একজন দর্জির কাছে দুটি ফিতা আছে। তিনি দুটিকেই একই পূর্ণসংখ্যা দৈর্ঘ্যের টুকরো করে কাটেন, যাতে কিছুই বাকি না থাকে। দৈর্ঘ্য দুটি ইনপুট নাও, যার প্রতিটি 1 থেকে 1000-এর মধ্যে। একটি টুকরোর দৈর্ঘ্য সবচেয়ে বেশি কত হতে পারে, তা প্রিন্ট করো।</text></questiontext>
    <generalfeedback format="markdown"><text>যে দৈর্ঘ্য দিয়ে দুটি ফিতাকেই ভাগশেষ ছাড়া ভাগ করা যায়, সেই দৈর্ঘ্যে কাজ হয়। সবশেষে যে দৈর্ঘ্যে কাজ হয়, সেটিই সবচেয়ে বড়।</text></generalfeedback>
    <coderunnertype>c_program</coderunnertype>
    <answerpreload><![CDATA[#include <stdio.h>

int main(void) {

    return 0;
}]]></answerpreload>
    <answer><![CDATA[#include <stdio.h>

int main(void) {
    int a, b, best = 1;
    scanf("%d %d", &a, &b);
    for (int piece = 2; piece <= a; piece++) {
        if (a % piece == 0 && b % piece == 0) {
            best = piece;
        }
    }
    printf("%d\n", best);
    return 0;
}]]></answer>
    <testcases>
      <testcase useasexample="1">
        <stdin><text>12 18</text></stdin>
        <expected><text>6</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>35 20</text></stdin>
        <expected><text>5</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>7 7</text></stdin>
        <expected><text>7</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>9 28</text></stdin>
        <expected><text>1</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>1 1000</text></stdin>
        <expected><text>1</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>1000 250</text></stdin>
        <expected><text>250</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>কোনো দৈর্ঘ্যে কাটলে কিছুই বাকি থাকে না, তা তুমি কীভাবে যাচাই করবে?</text></hint>
  </question>
</quiz>
