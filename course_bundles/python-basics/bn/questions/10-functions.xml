<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/Python Basics/ফাংশন ও স্কোপ</text></category>
  </question>

  <question type="multichoice">
    <name><text>functions-1</text></name>
    <questiontext format="markdown"><text><![CDATA[এই প্রোগ্রামের আউটপুট কী?

```python
def area(side):
    side * side


print(area(3))
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[বডি একটি গুণফল হিসাব করে, কিন্তু সেটি দিয়ে কিছুই করে না। যে ফাংশন `return` স্টেটমেন্ট ছাড়াই শেষ হয়, সেটি `None` রিটার্ন করে।]]></text></generalfeedback>
    <single>true</single>
    <answer fraction="0" format="markdown"><text><![CDATA[`9`]]></text>
      <feedback format="markdown"><text><![CDATA[গুণফল হিসাব করা হয়, কিন্তু কোনো `return` স্টেটমেন্ট সেটি ফেরত পাঠায় না।]]></text></feedback>
    </answer>
    <answer fraction="100" format="markdown"><text><![CDATA[`None`]]></text></answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`3`]]></text>
      <feedback format="markdown"><text>ফাংশন নিজে থেকে তার আর্গুমেন্ট ফেরত পাঠায় না।</text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`area(3)`]]></text>
      <feedback format="markdown"><text>কলটির দুই পাশে কোটেশন নেই, তাই পাইথন সেটি চালায়।</text></feedback>
    </answer>
  </question>

  <question type="ordering">
    <name><text>functions-2</text></name>
    <questiontext format="markdown"><text><![CDATA[লাইনগুলো এমন ক্রমে সাজাও, যাতে প্রোগ্রামটি `120` প্রিন্ট করে।]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[কলের আগে ডেফিনিশন চলতে হবে। বডিতে `minutes` রিটার্ন করার আগে তার একটি মান থাকা দরকার। `journey` প্রিন্ট করার আগে তার একটি মান থাকা দরকার।]]></text></generalfeedback>
    <layouttype>VERTICAL</layouttype>
    <selecttype>ALL</selecttype>
    <gradingtype>ALL_OR_NOTHING</gradingtype>
    <answer fraction="1" format="markdown"><text><![CDATA[`def to_minutes(hours):`]]></text></answer>
    <answer fraction="2" format="markdown"><text><![CDATA[`    minutes = hours * 60`]]></text></answer>
    <answer fraction="3" format="markdown"><text><![CDATA[`    return minutes`]]></text></answer>
    <answer fraction="4" format="markdown"><text><![CDATA[`journey = to_minutes(2)`]]></text></answer>
    <answer fraction="5" format="markdown"><text><![CDATA[`print(journey)`]]></text></answer>
    <hint format="markdown"><text>প্রতিটি লাইন কোন কোন নাম পড়ে, তার তালিকা করো। সেই নামগুলোর প্রতিটি কোথায় মান পায়?</text></hint>
  </question>

  <question type="matching">
    <name><text>functions-3</text></name>
    <questiontext format="markdown"><text>প্রতিটি শব্দের সঙ্গে তার অর্থ মেলাও।</text></questiontext>
    <generalfeedback format="markdown"><text>ডেফিনিশনে প্যারামিটারের নাম থাকে, আর কল সেগুলোর জন্য আর্গুমেন্ট দেয়। কোনো আর্গুমেন্ট বাদ পড়লে ডিফল্ট মান তার জায়গা নেয়। রিটার্ন মান ফিরে যায় কলকারী কোডের কাছে। স্কোপ বলে দেয় ভেরিয়েবল কোথায় ব্যবহার করা যাবে।</text></generalfeedback>
    <subquestion format="markdown"><text>প্যারামিটার</text><answer><text>যে ভেরিয়েবলের নাম ডেফিনিশনের বন্ধনীতে লেখা থাকে</text></answer></subquestion>
    <subquestion format="markdown"><text>আর্গুমেন্ট</text><answer><text>কল করার সময় দেওয়া মান</text></answer></subquestion>
    <subquestion format="markdown"><text>রিটার্ন মান</text><answer><text>কলকারী কোডের কাছে যা ফেরত পাঠানো হয়</text></answer></subquestion>
    <subquestion format="markdown"><text>ডিফল্ট মান</text><answer><text>কলে কিছু বাদ পড়লে যা ব্যবহার করা হয়</text></answer></subquestion>
    <subquestion format="markdown"><text>স্কোপ</text><answer><text>প্রোগ্রামের যে অংশে একটি ভেরিয়েবল ব্যবহার করা যায়</text></answer></subquestion>
  </question>

  <question type="shortanswer">
    <name><text>functions-4</text></name>
    <questiontext format="markdown"><text>কোন কিওয়ার্ড লিখলে একটি ফাংশন সব ফাংশনের বাইরে তৈরি করা ভেরিয়েবলে অ্যাসাইন করতে পারে?</text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`global score`-এর মতো স্টেটমেন্ট লিখলে ফাংশনটি গ্লোবাল ভেরিয়েবল `score`-এ অ্যাসাইন করতে পারে। এটি না লিখলে অ্যাসাইনমেন্ট একটি লোকাল ভেরিয়েবল তৈরি করে।]]></text></generalfeedback>
    <usecase>1</usecase>
    <answer fraction="100"><text>global</text></answer>
    <answer fraction="0"><text>return</text>
      <feedback format="markdown"><text><![CDATA[`return` একটি মান ফেরত পাঠায়। এটি কোনো ভেরিয়েবলে অ্যাসাইন করে না।]]></text></feedback>
    </answer>
  </question>

  <question type="numerical">
    <name><text>functions-5</text></name>
    <questiontext format="markdown"><text><![CDATA[এই প্রোগ্রামের আউটপুট কোন সংখ্যা?

```python
bonus = 5


def score(points, times=2):
    bonus = 1
    return points * times + bonus


print(score(10) + bonus)
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`times` তার ডিফল্ট মান 2 পায় আর লোকাল `bonus` হলো 1, তাই কলটি 21 রিটার্ন করে। গ্লোবাল `bonus` এখনো 5, আর 21 + 5 হলো 26।]]></text></generalfeedback>
    <answer fraction="100"><text>26</text><tolerance>0</tolerance></answer>
    <answer fraction="0"><text>22</text><tolerance>0</tolerance>
      <feedback format="markdown"><text><![CDATA[ফাংশনের ভেতরের অ্যাসাইনমেন্ট একটি লোকাল `bonus` তৈরি করে। গ্লোবালটির মান এখনো 5।]]></text></feedback>
    </answer>
    <answer fraction="0"><text>30</text><tolerance>0</tolerance>
      <feedback format="markdown"><text><![CDATA[ফাংশনের ভেতরে `bonus` হলো লোকাল ভেরিয়েবলটি, যার মান 1।]]></text></feedback>
    </answer>
    <hint format="markdown"><text>ভেরিয়েবলের দুটি ছক রাখো: একটি কলের জন্য, আরেকটি প্রোগ্রামের বাকি অংশের জন্য।</text></hint>
  </question>

  <question type="essay">
    <name><text>functions-6</text></name>
    <questiontext format="markdown"><text>যে ফাংশন তার ফলাফল প্রিন্ট করে আর যে ফাংশন তার ফলাফল রিটার্ন করে, তাদের পার্থক্য বুঝিয়ে লেখো।</text></questiontext>
    <generalfeedback format="markdown"><text>ভালো উত্তরে বলা থাকবে যে প্রিন্ট করা হয় যে মানুষ স্ক্রিন দেখছে তার জন্য, আর রিটার্ন করা মান প্রোগ্রাম ব্যবহার করতে পারে।</text></generalfeedback>
    <graderinfo format="markdown"><text><![CDATA[প্রিন্ট করলে মানটি শুধু স্ক্রিনে দেখা যায়। রিটার্ন করলে মানটি কলকারী কোডের কাছে ফিরে যায়, আর সেই কোড মানটি জমা রাখতে বা তা দিয়ে হিসাব করতে পারে। যে ফাংশন শুধু প্রিন্ট করে, সেটি `None` ফেরত দেয়।]]></text></graderinfo>
  </question>

  <question type="coderunner">
    <name><text>functions-code-1</text></name>
    <questiontext format="markdown"><text>`fare(km)` নামে একটি ফাংশন লেখো, যা রিকশার ভাড়া কত টাকা তা রিটার্ন করে। 2 কিমি পর্যন্ত যেকোনো দূরত্বের ভাড়া 30 টাকা। এর পরের প্রতি কিমির ভাড়া 15 টাকা। দূরত্ব একটি পূর্ণসংখ্যা, যা অন্তত 1।</text></questiontext>
    <generalfeedback format="markdown"><text>অল্প দূরত্বের ভাড়া নির্দিষ্ট। বেশি দূরত্বে শুধু 2 কিমির পরের অংশের জন্য বাড়তি ভাড়া লাগে। ফাংশনটি ভাড়া রিটার্ন করে, কিছুই প্রিন্ট করে না।</text></generalfeedback>
    <coderunnertype>python3</coderunnertype>
    <answerpreload>def fare(km):
    pass</answerpreload>
    <answer><![CDATA[def fare(km):
    if km <= 2:
        return 30
    return 30 + (km - 2) * 15]]></answer>
    <testcases>
      <testcase useasexample="1">
        <testcode><text>print(fare(2))</text></testcode>
        <expected><text>30</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <testcode><text>print(fare(5))</text></testcode>
        <expected><text>75</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>print(fare(1))</text></testcode>
        <expected><text>30</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>print(fare(3))</text></testcode>
        <expected><text>45</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>print(fare(20))</text></testcode>
        <expected><text>300</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>print(fare(4) + fare(6))</text></testcode>
        <expected><text>150</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>টেস্ট নিজেই ফলাফল প্রিন্ট করে। ভাড়াটি নিয়ে তোমার ফাংশনকে কী করতে হবে?</text></hint>
  </question>

  <question type="coderunner">
    <name><text>functions-code-2</text></name>
    <questiontext format="markdown"><text>`longest_dry_spell(rain)` নামে একটি ফাংশন লেখো। `rain` লিস্টে প্রতিদিনের বৃষ্টির পরিমাণ আছে। টানা সবচেয়ে বেশি কত দিন বৃষ্টির পরিমাণ `0` ছিল, তা রিটার্ন করো।</text></questiontext>
    <generalfeedback format="markdown"><text>একটি কাউন্টার এখন টানা কত দিন বৃষ্টি নেই তা গোনে, আর বৃষ্টি হলে আবার নতুন করে শুরু করে। আরেকটি এ পর্যন্ত পাওয়া সবচেয়ে বড় সংখ্যাটি রাখে, আর সেটি প্রতিদিন যাচাই করা হয়, যাতে একেবারে শেষের শুকনো দিনগুলোও হিসাবে আসে।</text></generalfeedback>
    <coderunnertype>python3</coderunnertype>
    <answerpreload>def longest_dry_spell(rain):
    pass</answerpreload>
    <answer><![CDATA[def longest_dry_spell(rain):
    longest = 0
    current = 0
    for amount in rain:
        if amount == 0:
            current += 1
        else:
            current = 0
        if current > longest:
            longest = current
    return longest]]></answer>
    <testcases>
      <testcase useasexample="1">
        <testcode><text>print(longest_dry_spell([0, 0, 5, 0, 12]))</text></testcode>
        <expected><text>2</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <testcode><text>print(longest_dry_spell([3, 8]))</text></testcode>
        <expected><text>0</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>print(longest_dry_spell([]))</text></testcode>
        <expected><text>0</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>print(longest_dry_spell([0]))</text></testcode>
        <expected><text>1</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>print(longest_dry_spell([0, 4, 0, 0, 0]))</text></testcode>
        <expected><text>3</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>print(longest_dry_spell([1, 0, 0, 2, 0, 0, 9]))</text></testcode>
        <expected><text>2</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>দিনগুলো একটি একটি করে নিজে হিসাব করে দেখো। কোন দুটি সংখ্যা তুমি মনে রাখছ?</text></hint>
    <hint format="markdown"><text>সবচেয়ে লম্বা শুকনো সময়টি একেবারে শেষে থাকলে তোমার কোডে কী হয়?</text></hint>
  </question>
</quiz>
