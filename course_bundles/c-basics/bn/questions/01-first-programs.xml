<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/C Basics/C-তে প্রথম প্রোগ্রাম</text></category>
  </question>

  <question type="multichoice">
    <name><text>c-first-1</text></name>
    <questiontext format="markdown"><text>C-তে সাধারণ স্টেটমেন্টের শেষ কী দিয়ে বোঝানো হয়?</text></questiontext>
    <generalfeedback format="markdown"><text>সাধারণ স্টেটমেন্ট শেষ হয় সেমিকোলন দিয়ে। কম্পাইলারের কাছে লাইনের শেষ আর ইনডেন্টেশনের কোনো অর্থ নেই।</text></generalfeedback>
    <single>true</single>
    <answer fraction="100" format="markdown"><text>সেমিকোলন</text></answer>
    <answer fraction="0" format="markdown"><text>লাইনের শেষ</text>
      <feedback format="markdown"><text>এটি পাইথনের নিয়ম। C-এর একটি স্টেটমেন্ট কয়েক লাইন জুড়ে থাকতে পারে।</text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text>কোলন</text>
      <feedback format="markdown"><text>পাইথন ব্লক শুরু করতে কোলন ব্যবহার করে।</text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text>ফুলস্টপ</text>
      <feedback format="markdown"><text>ফুলস্টপ দিয়ে বাক্য শেষ হয়, স্টেটমেন্ট নয়।</text></feedback>
    </answer>
  </question>

  <question type="shortanswer">
    <name><text>c-first-2</text></name>
    <questiontext format="markdown"><text><![CDATA[এই প্রোগ্রামের আউটপুট কী?

```c
#include <stdio.h>

int main(void) {
    printf("%d", 2 + 3);
    printf("%d\n", 4);
    return 0;
}
```]]></text></questiontext>
    <generalfeedback format="markdown"><text>প্রথম কলটি 5 প্রিন্ট করে এবং কোনো নতুন লাইন বা স্পেস যোগ করে না, তাই 4 বসে ঠিক তার পরেই।</text></generalfeedback>
    <answer fraction="100"><text>54</text></answer>
    <answer fraction="0"><text>5 4</text>
      <feedback format="markdown"><text>`printf` দুটি কলের মাঝে কিছুই যোগ করে না।</text></feedback>
    </answer>
    <hint format="markdown"><text>প্রতিটি ফরম্যাট স্ট্রিংয়ে স্পেসিফায়ার ছাড়া আর কী আছে, তা দেখো।</text></hint>
  </question>

  <question type="coderunner">
    <name><text>c-first-code-1</text></name>
    <questiontext format="markdown"><text>এমন একটি প্রোগ্রাম লেখো, যা উদাহরণে দেখানো লাইন দুটি ডাবল কোটেশন ও শতকরা চিহ্নসহ প্রিন্ট করে।</text></questiontext>
    <generalfeedback format="markdown"><text>স্ট্রিংয়ের ভেতরে ডাবল কোটেশনের আগে একটি ব্যাকস্ল্যাশ দিতে হয়। ফরম্যাট স্ট্রিংয়ে শতকরা চিহ্ন দুইবার লিখতে হয়।</text></generalfeedback>
    <coderunnertype>c_program</coderunnertype>
    <answerpreload><![CDATA[#include <stdio.h>

int main(void) {

    return 0;
}]]></answerpreload>
    <answer><![CDATA[#include <stdio.h>

int main(void) {
    printf("The sign says \"Sale\"\n");
    printf("20%% off\n");
    return 0;
}]]></answer>
    <testcases>
      <testcase useasexample="1">
        <expected><text>The sign says "Sale"
20% off</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>ফরম্যাট স্ট্রিংয়ের ভেতরে এই ক্যারেক্টারগুলোর মধ্যে দুটির বিশেষ অর্থ আছে। কোন দুটির?</text></hint>
  </question>
</quiz>
