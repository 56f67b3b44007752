<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/Python Basics/এরর ও ডিবাগিং</text></category>
  </question>

  <question type="matching">
    <name><text>errors-1</text></name>
    <questiontext format="markdown"><text>প্রতিটি এক্সপ্রেশনে কোন এরর হয়, তা বেছে নাও।</text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`+` স্ট্রিংয়ের সঙ্গে পূর্ণসংখ্যা জুড়তে পারে না, তাই হয় `TypeError`। `int()` স্ট্রিং নেয়, কিন্তু এই স্ট্রিংগুলোর ভেতরে যা আছে তা উপযুক্ত নয়, তাই হয় `ValueError`। `%` ও `//` দুটিই ভাগ করে, তাই ডান পাশে শূন্য থাকলে `ZeroDivisionError` হয়।]]></text></generalfeedback>
    <subquestion format="markdown"><text><![CDATA[`"Age: " + 16`]]></text><answer><text>TypeError</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`7 + "1"`]]></text><answer><text>TypeError</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`int("six")`]]></text><answer><text>ValueError</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`int("2 kg")`]]></text><answer><text>ValueError</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`9 % 0`]]></text><answer><text>ZeroDivisionError</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`5 // (3 - 3)`]]></text><answer><text>ZeroDivisionError</text></answer></subquestion>
  </question>

  <question type="ordering">
    <name><text>errors-2</text></name>
    <questiontext format="markdown"><text><![CDATA[`try` ব্লকের মাঝখানের একটি স্টেটমেন্ট এক্সেপশন রেইজ করে, আর তার সঙ্গে মেলে এমন একটি `except` ব্লক আছে। যা যা ঘটে, তা ক্রম অনুযায়ী সাজাও।]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[এক্সেপশন না ঘটা পর্যন্ত `try` ব্লক চলে। তারপর পাইথন ওই ব্লকের বাকি অংশ বাদ দেয়, মিলে যাওয়া `except` ব্লকটি চালায় এবং নিচের কোডে এগিয়ে যায়। এটি কখনো `try` ব্লক শেষ করতে ফিরে যায় না।]]></text></generalfeedback>
    <layouttype>VERTICAL</layouttype>
    <selecttype>ALL</selecttype>
    <gradingtype>ALL_OR_NOTHING</gradingtype>
    <answer fraction="1" format="markdown"><text><![CDATA[`try` ব্লকের উপরের দিকের স্টেটমেন্টগুলো স্বাভাবিকভাবে চলে।]]></text></answer>
    <answer fraction="2" format="markdown"><text>একটি এক্সেপশন রেইজ হয়।</text></answer>
    <answer fraction="3" format="markdown"><text><![CDATA[পাইথন `try` ব্লকের বাকি অংশ বাদ দেয়।]]></text></answer>
    <answer fraction="4" format="markdown"><text><![CDATA[`except` ব্লক চলে।]]></text></answer>
    <answer fraction="5" format="markdown"><text>প্রোগ্রাম দুটি ব্লকের নিচের কোড থেকে চলতে থাকে।</text></answer>
  </question>

  <question type="shortanswer">
    <name><text>errors-3</text></name>
    <questiontext format="markdown"><text><![CDATA[এই প্রোগ্রামের আউটপুট কী?

```python
try:
    print("A", end="")
    share = 10 / 0
    print("B", end="")
except ZeroDivisionError:
    print("C", end="")
print("D")
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`A` প্রিন্ট হয়, তারপর ভাগটি একটি এক্সেপশন রেইজ করে। পাইথন `B` বাদ দিয়ে `except` ব্লক চালায়, যা `C` প্রিন্ট করে। প্রোগ্রাম এগিয়ে গিয়ে `D` প্রিন্ট করে।]]></text></generalfeedback>
    <usecase>1</usecase>
    <answer fraction="100"><text>ACD</text></answer>
    <answer fraction="0"><text>ACBD</text>
      <feedback format="markdown"><text><![CDATA[পাইথন `try` ব্লক শেষ করতে ফিরে যায় না।]]></text></feedback>
    </answer>
    <answer fraction="0"><text>CD</text>
      <feedback format="markdown"><text><![CDATA[এক্সেপশন রেইজ হওয়ার আগেই প্রথম `print()` কলটি চালানো হয়ে গেছে।]]></text></feedback>
    </answer>
    <answer fraction="0"><text>AC</text>
      <feedback format="markdown"><text>এক্সেপশনটি সামলানো হয়েছে, তাই প্রোগ্রাম চলতে থাকে।</text></feedback>
    </answer>
    <hint format="markdown"><text>পাইথন যে ক্রমে লাইনগুলোতে পৌঁছায়, সেই ক্রমে লাইনগুলোর নম্বর দাও।</text></hint>
  </question>

  <question type="multichoice">
    <name><text>errors-4</text></name>
    <questiontext format="markdown"><text>এরর নিয়ে এই বিবৃতিগুলোর মধ্যে কোনগুলো সঠিক? যেগুলো সঠিক, সবগুলো বেছে নাও।</text></questiontext>
    <generalfeedback format="markdown"><text>লজিক এরর কোনো মেসেজ ছাড়াই ভুল ফলাফল দেয়। ট্রেসব্যাক দেখায় এক্সেপশন কোথায় ঘটেছে, কিন্তু তার কারণ আরও আগে থাকতে পারে।</text></generalfeedback>
    <single>false</single>
    <answer fraction="50" format="markdown"><text>প্রোগ্রাম কোনো এরর মেসেজ ছাড়াই ভুল ফলাফল দিতে পারে।</text></answer>
    <answer fraction="50" format="markdown"><text>আসল ভুলটি ট্রেসব্যাকে দেখানো লাইনের আগের কোনো লাইনে থাকতে পারে।</text></answer>
    <answer fraction="-50" format="markdown"><text>পাইথন থামার আগে সিনট্যাক্স এররের উপরের লাইনগুলো চলে।</text>
      <feedback format="markdown"><text>পাইথন আগে পুরো ফাইলের সিনট্যাক্স যাচাই করে, তাই কোনো লাইনই চলে না।</text></feedback>
    </answer>
    <answer fraction="-50" format="markdown"><text><![CDATA[এররের নাম ছাড়া `except` লাইন লেখাই বাগ খোঁজার সবচেয়ে ভালো উপায়।]]></text>
      <feedback format="markdown"><text>এটি সব এক্সেপশনই ধরে ফেলে, তাই বাগ আড়ালে থেকে যেতে পারে।</text></feedback>
    </answer>
  </question>

  <question type="multichoice">
    <name><text>errors-5</text></name>
    <questiontext format="markdown"><text><![CDATA[30 মিটার লম্বা ও 20 মিটার চওড়া একটি মাঠের চারপাশের মোট দূরত্ব এই প্রোগ্রামের দেখানোর কথা। এতে কী ভুল আছে?

```python
length = 30
width = 20
print(2 * length + width)
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[প্রোগ্রামটি কোনো মেসেজ ছাড়াই চলে, কিন্তু 100-এর বদলে 80 প্রিন্ট করে, তাই এতে লজিক এরর আছে। এখানে দরকার `2 * (length + width)`।]]></text></generalfeedback>
    <single>true</single>
    <answer fraction="0" format="markdown"><text>এতে সিনট্যাক্স এরর আছে।</text>
      <feedback format="markdown"><text>এখানে কোড লেখার সব নিয়ম মানা হয়েছে, আর কোডটি চলেও।</text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text><![CDATA[এটি `TypeError` রেইজ করে।]]></text>
      <feedback format="markdown"><text>দুটি মানই পূর্ণসংখ্যা, তাই হিসাবটি করা যায়।</text></feedback>
    </answer>
    <answer fraction="100" format="markdown"><text>এতে লজিক এরর আছে।</text></answer>
    <answer fraction="0" format="markdown"><text>কোনো ভুল নেই।</text>
      <feedback format="markdown"><text>কোনো মেসেজ আসে না, কিন্তু এটি 80 প্রিন্ট করে, অথচ দূরত্ব হলো 100।</text></feedback>
    </answer>
    <hint format="markdown"><text>খাতায় দূরত্বটি হিসাব করো। তারপর পাইথন যেভাবে চালাত, সেভাবে কোডটি ধাপে ধাপে দেখো।</text></hint>
  </question>

  <question type="multichoice">
    <name><text>errors-6</text></name>
    <questiontext format="markdown"><text><![CDATA[প্রোগ্রামে গোলমাল হলে কী ঘটে, তা ভাবো।

i. ভেরিয়েবলের নামের বানান ভুল হলে `NameError` হতে পারে।
ii. ডিকশনারিতে নেই এমন কী তৃতীয় বন্ধনী দিয়ে পড়তে গেলে `IndexError` হয়।
iii. `IndentationError` এক ধরনের সিনট্যাক্স এরর।

নিচের কোনটি সঠিক?]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[ভুল বানানের নাম খুঁজে পাওয়া যায় না, তাই হয় `NameError`। কোনো কী না থাকলে `KeyError` হয়, `IndexError` নয়। `IndentationError` হলো স্পেস ভুল হওয়ার কারণে ঘটা সিনট্যাক্স এরর। বিবৃতি i ও iii সঠিক।]]></text></generalfeedback>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answer fraction="0" format="markdown"><text>i ও ii</text>
      <feedback format="markdown"><text><![CDATA[বিবৃতি ii ভুল: কোনো কী না থাকলে `KeyError` হয়। বিবৃতি iii সঠিক: স্পেস ভুল হলে পাইথনে কোড লেখার নিয়ম ভাঙে।]]></text></feedback>
    </answer>
    <answer fraction="100" format="markdown"><text>i ও iii</text></answer>
    <answer fraction="0" format="markdown"><text>ii ও iii</text>
      <feedback format="markdown"><text><![CDATA[বিবৃতি i সঠিক: পাইথন ভুল বানানের নামটি খুঁজে পায় না। বিবৃতি ii ভুল: কোনো কী না থাকলে `KeyError` হয়।]]></text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text>i, ii ও iii</text>
      <feedback format="markdown"><text><![CDATA[বিবৃতি ii ভুল: কোনো কী না থাকলে `KeyError` হয়।]]></text></feedback>
    </answer>
  </question>

  <question type="coderunner">
    <name><text>errors-code-1</text></name>
    <questiontext format="markdown"><text>`coldest(temperatures)` ফাংশনটির কাজ হলো খালি নয় এমন একটি লিস্টের সবচেয়ে ছোট সংখ্যাটি রিটার্ন করা। এতে দুটি লজিক এরর আছে। সেগুলো খুঁজে বের করে ঠিক করো।</text></questiontext>
    <generalfeedback format="markdown"><text>খোঁজা শুরু করতে হবে লিস্টে আছে এমন একটি মান থেকে, আর লুপকে শেষ আইটেম পর্যন্ত পৌঁছাতে হবে।</text></generalfeedback>
    <coderunnertype>python3</coderunnertype>
    <answerpreload><![CDATA[def coldest(temperatures):
    lowest = 0
    for i in range(len(temperatures) - 1):
        if temperatures[i] < lowest:
            lowest = temperatures[i]
    return lowest]]></answerpreload>
    <answer><![CDATA[def coldest(temperatures):
    lowest = temperatures[0]
    for i in range(len(temperatures)):
        if temperatures[i] < lowest:
            lowest = temperatures[i]
    return lowest]]></answer>
    <testcases>
      <testcase useasexample="1">
        <testcode><text>print(coldest([14, 9, 17]))</text></testcode>
        <expected><text>9</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <testcode><text>print(coldest([5, -2, 3]))</text></testcode>
        <expected><text>-2</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>print(coldest([21]))</text></testcode>
        <expected><text>21</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>print(coldest([12, 11, 8]))</text></testcode>
        <expected><text>8</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>print(coldest([-4, -1, -7]))</text></testcode>
        <expected><text>-7</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>print(coldest([6, 130, 250]))</text></testcode>
        <expected><text>6</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>print(coldest([300, 280]))</text></testcode>
        <expected><text>280</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>প্রথম উদাহরণটি খাতায় ধাপে ধাপে চালিয়ে দেখো। `lowest` কি কখনো বদলায়?</text></hint>
    <hint format="markdown"><text>তিনটি সংখ্যার লিস্টে লুপটি কোন কোন ইনডেক্সে যায়?</text></hint>
  </question>
</quiz>
