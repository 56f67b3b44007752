<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/Python Basics/গাণিতিক হিসাব, ইনপুট ও রূপান্তর</text></category>
  </question>

  <question type="multichoice">
    <name><text>arithmetic-1</text></name>
    <questiontext format="markdown"><text><![CDATA[এই প্রোগ্রামের আউটপুট কী?

```python
print(23 // 4, 23 % 4)
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[23-এর মধ্যে চার পুরো পাঁচবার যায়, তাই `23 // 4` হলো `5`। এতে 20 চলে যায়, তাই ভাগশেষ `23 % 4` হলো `3`।]]></text></generalfeedback>
    <single>true</single>
    <answer fraction="0" format="markdown"><text><![CDATA[`5.75 3`]]></text>
      <feedback format="markdown"><text><![CDATA[`/` দিলে 5.75 হতো, কিন্তু `//` উত্তরকে নিচের দিকে রাউন্ড করে পূর্ণসংখ্যা বানায়।]]></text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`6 3`]]></text>
      <feedback format="markdown"><text>ফ্লোর ডিভিশন নিচের দিকে রাউন্ড করে, সবচেয়ে কাছের সংখ্যায় নয়।</text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`5 0.92`]]></text>
      <feedback format="markdown"><text><![CDATA[`%` ভাগশেষ দেয়। এটি শতকরা হিসাব করে না।]]></text></feedback>
    </answer>
    <answer fraction="100" format="markdown"><text><![CDATA[`5 3`]]></text></answer>
    <hint format="markdown"><text>অপারেটর দুটির কোনটি কী করে তা পড়ে নাও, তারপর প্রতিটি আর্গুমেন্টের হিসাব আলাদা করে করো।</text></hint>
  </question>

  <question type="numerical">
    <name><text>arithmetic-2</text></name>
    <questiontext format="markdown"><text><![CDATA[এই কোড চলার পরে `average`-এর মান কত? দশমিকের পর দুই ঘর পর্যন্ত লেখো।

```python
average = (12 + 15 + 20) / 3
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[বন্ধনীর হিসাব আগে হয়, আর তাতে পাওয়া যায় 47। `/` ব্যবহার করে 47-কে 3 দিয়ে ভাগ করলে একটি ফ্লোট পাওয়া যায়, যা প্রায় 15.67।]]></text></generalfeedback>
    <answer fraction="100"><text>15.67</text><tolerance>0.01</tolerance></answer>
    <answer fraction="0"><text>15</text><tolerance>0</tolerance>
      <feedback format="markdown"><text><![CDATA[`/` দশমিক অংশ রেখে দেয়। যেটি নিচের দিকে রাউন্ড করে, সেটি হলো `//`।]]></text></feedback>
    </answer>
    <answer fraction="0"><text>33.67</text><tolerance>0</tolerance>
      <feedback format="markdown"><text>বন্ধনী থাকায় পাইথন ভাগ করার আগে তিনটি সংখ্যাই যোগ করে।</text></feedback>
    </answer>
  </question>

  <question type="numerical">
    <name><text>arithmetic-3</text></name>
    <questiontext format="markdown"><text><![CDATA[এই কোড চলার পরে `result`-এর মান কত? দশমিকের পর দুই ঘর পর্যন্ত লেখো।

```python
result = 5 + 2 ** 3 / 6
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[সবার আগে হয় ঘাতের হিসাব: `2 ** 3` হলো 8। এরপর হয় ভাগ, তাতে পাওয়া যায় প্রায় 1.33। এর সঙ্গে 5 যোগ করলে হয় প্রায় 6.33।]]></text></generalfeedback>
    <answer fraction="100"><text>6.33</text><tolerance>0.01</tolerance></answer>
    <answer fraction="0"><text>2.17</text><tolerance>0</tolerance>
      <feedback format="markdown"><text>পাইথন যোগের আগে ভাগ করে।</text></feedback>
    </answer>
    <answer fraction="0"><text>6</text><tolerance>0</tolerance>
      <feedback format="markdown"><text><![CDATA[`2 ** 3` হলো ঘাত, গুণ নয়, আর `/` দশমিক অংশ রেখে দেয়।]]></text></feedback>
    </answer>
    <hint format="markdown"><text>পাইথন কোন অপারেটরের কাজ আগে করে আর কোনটির তার পরে, তা বন্ধনী বসিয়ে দেখাও।</text></hint>
    <hint format="markdown"><text>একবারে একটি করে হিসাব করো, আর প্রতিবার ছোট হয়ে আসা এক্সপ্রেশনটি লেখো।</text></hint>
  </question>

  <question type="matching">
    <name><text>arithmetic-4</text></name>
    <questiontext format="markdown"><text>প্রতিটি এক্সপ্রেশনের সঙ্গে তার ফলাফল মেলাও।</text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`int()` ফ্লোটের দশমিক অংশ বাদ দেয়, কিন্তু দশমিক বিন্দুসহ স্ট্রিং পড়তে পারে না। `float()` দেয় ফ্লোট, আর `str()` দেয় স্ট্রিং। `+` দুটি স্ট্রিং জুড়ে দেয়।]]></text></generalfeedback>
    <subquestion format="markdown"><text><![CDATA[`int(8.7)`]]></text><answer><text>পূর্ণসংখ্যা 8</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`float("8")`]]></text><answer><text>ফ্লোট 8.0</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`str(8)`]]></text><answer><text>স্ট্রিং "8"</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`"8" + "8"`]]></text><answer><text>স্ট্রিং "88"</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`int("8.7")`]]></text><answer><text>একটি ValueError</text></answer></subquestion>
  </question>

  <question type="multichoice">
    <name><text>arithmetic-5</text></name>
    <questiontext format="markdown"><text><![CDATA[একটি প্রোগ্রাম `age = input()` চালায়। ব্যবহারকারী 15 লিখে Enter চাপে।

i. `age` একটি স্ট্রিংকে নির্দেশ করে।
ii. `age + age` থেকে `30` পাওয়া যায়।
iii. `int(age) + 1` থেকে `16` পাওয়া যায়।

নিচের কোনটি সঠিক?]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`input()` সব সময় স্ট্রিং দেয়, তাই `age + age` হলো `"1515"`। `int()` দিয়ে রূপান্তর করার পরে মানটি গাণিতিক হিসাবে ব্যবহার করা যায়। বিবৃতি i ও iii সঠিক।]]></text></generalfeedback>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answer fraction="0" format="markdown"><text>i ও ii</text>
      <feedback format="markdown"><text><![CDATA[বিবৃতি ii ভুল: `+` দুটি স্ট্রিং জুড়ে দেয়, ফলে হয় `"1515"`। বিবৃতি iii সঠিক: `int(age)` স্ট্রিংটিকে পূর্ণসংখ্যা 15-তে রূপান্তর করে।]]></text></feedback>
    </answer>
    <answer fraction="100" format="markdown"><text>i ও iii</text></answer>
    <answer fraction="0" format="markdown"><text>ii ও iii</text>
      <feedback format="markdown"><text><![CDATA[বিবৃতি i সঠিক: `input()` সব সময় স্ট্রিং দেয়। বিবৃতি ii ভুল: `+` দুটি স্ট্রিং জুড়ে দেয়, ফলে হয় `"1515"`।]]></text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text>i, ii ও iii</text>
      <feedback format="markdown"><text><![CDATA[বিবৃতি ii ভুল: `+` দুটি স্ট্রিং জুড়ে দেয়, ফলে হয় `"1515"`।]]></text></feedback>
    </answer>
  </question>

  <question type="ordering">
    <name><text>arithmetic-6</text></name>
    <questiontext format="markdown"><text><![CDATA[পাইথন `cost = int(input()) * 25` চালায়। যা যা ঘটে, তা ক্রম অনুযায়ী সাজাও।]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`int()`-এর লাগে `input()`-এর দেওয়া টেক্সট, আর গুণ করতে লাগে `int()`-এর দেওয়া সংখ্যা। পুরো ডান পাশের মান পাওয়ার পরে অ্যাসাইনমেন্ট হয়।]]></text></generalfeedback>
    <layouttype>VERTICAL</layouttype>
    <selecttype>ALL</selecttype>
    <gradingtype>ALL_OR_NOTHING</gradingtype>
    <answer fraction="1" format="markdown"><text>ব্যবহারকারী একটি লাইন লিখে Enter চাপে।</text></answer>
    <answer fraction="2" format="markdown"><text>টেক্সটটিকে পূর্ণসংখ্যায় রূপান্তর করা হয়।</text></answer>
    <answer fraction="3" format="markdown"><text>সংখ্যাটিকে 25 দিয়ে গুণ করা হয়।</text></answer>
    <answer fraction="4" format="markdown"><text><![CDATA[ফলাফলটি `cost`-এ অ্যাসাইন করা হয়।]]></text></answer>
  </question>

  <question type="coderunner">
    <name><text>arithmetic-code-1</text></name>
    <questiontext format="markdown"><text>ডিম বিক্রি হয় হালি হিসেবে, আর এক হালিতে 4টি ডিম। এক হালির দাম 45 টাকা, আর বাড়তি প্রতিটি ডিমের দাম 12 টাকা। ডিমের সংখ্যা ইনপুট নিয়ে মোট দাম প্রিন্ট করো। শুধু সংখ্যাটি প্রিন্ট করবে।</text></questiontext>
    <generalfeedback format="markdown"><text>ফ্লোর ডিভিশন দিয়ে পুরো হালির সংখ্যা পাওয়া যায়, আর ভাগশেষ দিয়ে পাওয়া যায় বাড়তি ডিমের সংখ্যা।</text></generalfeedback>
    <coderunnertype>python3</coderunnertype>
    <answer>eggs = int(input())
print(eggs // 4 * 45 + eggs % 4 * 12)</answer>
    <testcases>
      <testcase useasexample="1">
        <stdin><text>9</text></stdin>
        <expected><text>102</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>4</text></stdin>
        <expected><text>45</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>0</text></stdin>
        <expected><text>0</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>3</text></stdin>
        <expected><text>36</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>23</text></stdin>
        <expected><text>261</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>100</text></stdin>
        <expected><text>1125</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>খাতায় 9টি ডিমের দাম হিসাব করো। তার জন্য আগে কোন দুটি ছোট সংখ্যা তোমার দরকার হলো?</text></hint>
  </question>
</quiz>
