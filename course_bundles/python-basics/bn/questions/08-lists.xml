<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/Python Basics/লিস্ট ও টাপল</text></category>
  </question>

  <question type="multichoice">
    <name><text>lists-1</text></name>
    <questiontext format="markdown"><text><![CDATA[এই প্রোগ্রামের আউটপুট কী?

```python
mine = [5, 6]
yours = mine
yours.append(7)
mine[0] = 1
print(yours)
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`mine` ও `yours` একই লিস্টের দুটি নাম। সেই লিস্টে একটি 7 যোগ হয়, তারপর তার প্রথম আইটেমের জায়গায় 1 বসে।]]></text></generalfeedback>
    <single>true</single>
    <answer fraction="100" format="markdown"><text><![CDATA[`[1, 6, 7]`]]></text></answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`[5, 6, 7]`]]></text>
      <feedback format="markdown"><text><![CDATA[`yours = mine` লিস্টটি কপি করে না, তাই `mine` দিয়ে করা পরিবর্তন `yours`-এও দেখা যায়।]]></text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`[1, 6]`]]></text>
      <feedback format="markdown"><text><![CDATA[`append()` একই লিস্ট বদলেছে, তাই 7-ও সেখানে আছে।]]></text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`[1, 5, 6, 7]`]]></text>
      <feedback format="markdown"><text>ইনডেক্সে অ্যাসাইন করলে একটি আইটেমের জায়গায় নতুন মান বসে। এতে বাড়তি কোনো আইটেম ঢোকে না।</text></feedback>
    </answer>
    <hint format="markdown"><text>প্রতিটি লিস্টকে এক সারি বাক্স হিসেবে আঁকো, আর প্রতিটি নাম থেকে তার লিস্টের দিকে একটি তীর দাও।</text></hint>
    <hint format="markdown"><text>প্রতিটি লাইনের পরে তোমার আঁকা ছবিটি ঠিক করে নাও।</text></hint>
  </question>

  <question type="multichoice">
    <name><text>lists-2</text></name>
    <questiontext format="markdown"><text><![CDATA[একটি প্রোগ্রাম `point = (3, 9)` চালিয়েছে। এই স্টেটমেন্টগুলোর মধ্যে কোনগুলো এরর ছাড়া চলে? যেগুলো চলে, সবগুলো বেছে নাও।]]></text></questiontext>
    <generalfeedback format="markdown"><text>ইনডেক্স, স্লাইস ও আনপ্যাকিং টাপলকে শুধু পড়ে, তাই এগুলো কাজ করে। আইটেম বদলানো বা যোগ করা যায় না, আর ইনডেক্স 2 বলে কিছু নেই।</text></generalfeedback>
    <single>false</single>
    <answer fraction="33.33333" format="markdown"><text><![CDATA[`print(point[-1])`]]></text></answer>
    <answer fraction="33.33333" format="markdown"><text><![CDATA[`x, y = point`]]></text></answer>
    <answer fraction="33.33333" format="markdown"><text><![CDATA[`print(point[:1])`]]></text></answer>
    <answer fraction="-33.33333" format="markdown"><text><![CDATA[`point[0] = 4`]]></text>
      <feedback format="markdown"><text>টাপলের আইটেম বদলানো যায় না।</text></feedback>
    </answer>
    <answer fraction="-33.33333" format="markdown"><text><![CDATA[`point.append(4)`]]></text>
      <feedback format="markdown"><text>টাপলে আইটেম যোগ করা যায় না।</text></feedback>
    </answer>
    <answer fraction="-33.33333" format="markdown"><text><![CDATA[`print(point[2])`]]></text>
      <feedback format="markdown"><text>দুই আইটেমের টাপলের শেষ ইনডেক্স 1।</text></feedback>
    </answer>
  </question>

  <question type="matching">
    <name><text>lists-3</text></name>
    <questiontext format="markdown"><text><![CDATA[একটি প্রোগ্রাম `marks = [70, 40, 90]` চালিয়েছে। কোন কল লিস্টটি বদলায়, আর কোনটি বদলায় না?]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`sort()`, `pop()` ও `remove()` মূল লিস্টটিই বদলায়। `sorted()` ও `copy()` নতুন লিস্ট তৈরি করে, আর `max()` আইটেমগুলো শুধু পড়ে।]]></text></generalfeedback>
    <subquestion format="markdown"><text><![CDATA[`marks.sort()`]]></text><answer><text>লিস্টটি বদলে দেয়</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`marks.pop()`]]></text><answer><text>লিস্টটি বদলে দেয়</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`marks.remove(40)`]]></text><answer><text>লিস্টটি বদলে দেয়</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`sorted(marks)`]]></text><answer><text>লিস্টটি আগের মতোই রাখে</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`marks.copy()`]]></text><answer><text>লিস্টটি আগের মতোই রাখে</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`max(marks)`]]></text><answer><text>লিস্টটি আগের মতোই রাখে</text></answer></subquestion>
  </question>

  <question type="shortanswer">
    <name><text>lists-4</text></name>
    <questiontext format="markdown"><text><![CDATA[এমন একটি স্টেটমেন্ট লেখো, যা লিস্টের একটি মেথড ব্যবহার করে `players` লিস্টের শেষে `11` সংখ্যাটি যোগ করে।]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`players.append(11)` শেষে একটি আইটেম যোগ করে। এটি মূল লিস্টটিই বদলায়, তাই কোনো অ্যাসাইনমেন্ট লাগে না।]]></text></generalfeedback>
    <usecase>1</usecase>
    <answer fraction="100"><text>players.append(11)</text></answer>
    <answer fraction="0"><text>players = players.append(11)</text>
      <feedback format="markdown"><text><![CDATA[`append()` ফেরত দেয় `None`, তাই এই অ্যাসাইনমেন্টে লিস্টটি হারিয়ে যায়।]]></text></feedback>
    </answer>
    <answer fraction="0"><text>players.add(11)</text>
      <feedback format="markdown"><text><![CDATA[লিস্টের কোনো `add()` মেথড নেই।]]></text></feedback>
    </answer>
  </question>

  <question type="multichoice">
    <name><text>lists-5</text></name>
    <questiontext format="markdown"><text><![CDATA[এই প্রোগ্রামটি দেখো।

```python
runs = [30, 12, 58]
last = runs.pop()
answer = runs.sort()
```

i. শেষে `last`-এর মান হয় `58`।
ii. শেষে `runs`-এর মান হয় `[12, 30]`।
iii. শেষে `answer`-এর মান হয় `None`।

নিচের কোনটি সঠিক?]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`pop()` লিস্ট থেকে 58 সরিয়ে সেটি ফেরত দেয়। `sort()` বাকি আইটেমগুলো ক্রম অনুযায়ী সাজায় এবং `None` ফেরত দেয়। তিনটি বিবৃতিই সঠিক।]]></text></generalfeedback>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answer fraction="0" format="markdown"><text>i ও ii</text>
      <feedback format="markdown"><text><![CDATA[বিবৃতি iii সঠিক: `sort()` ফেরত দেয় `None`।]]></text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text>i ও iii</text>
      <feedback format="markdown"><text><![CDATA[বিবৃতি ii সঠিক: `pop()` লিস্ট থেকে 58 সরিয়েছে, আর `sort()` বাকিগুলো সাজিয়েছে।]]></text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text>ii ও iii</text>
      <feedback format="markdown"><text><![CDATA[বিবৃতি i সঠিক: `pop()` শেষ আইটেমটি ফেরত দেয়।]]></text></feedback>
    </answer>
    <answer fraction="100" format="markdown"><text>i, ii ও iii</text></answer>
    <hint format="markdown"><text>প্রতিটি মেথড কলের জন্য দুটি প্রশ্ন করো: লিস্টটির কী হয়, আর কী ফেরত আসে?</text></hint>
  </question>

  <question type="essay">
    <name><text>lists-6</text></name>
    <questiontext format="markdown"><text><![CDATA[একটি লিস্ট নিরাপদে রেখে দেওয়ার জন্য মিতু `backup = prices` লিখল। তারপর সে `prices` থেকে একটি আইটেম সরিয়ে দেখল, সেটি `backup` থেকেও চলে গেছে। কেন এমন হলো তা বুঝিয়ে লেখো, আর বলো এর বদলে তার কী লেখা উচিত।]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[ভালো উত্তরে বলা থাকবে যে দুটি নামই একই লিস্টকে নির্দেশ করে, আর `copy()` বা স্লাইস দিয়ে আলাদা একটি লিস্ট তৈরি করা হবে।]]></text></generalfeedback>
    <graderinfo format="markdown"><text><![CDATA[অ্যাসাইনমেন্টটি লিস্ট কপি করে না। এতে `backup` একটি এলিয়াস হয়ে যায়, তাই দুটি নামই একই লিস্টকে নির্দেশ করে। সেই লিস্টে কোনো পরিবর্তন করলে দুটি নাম দিয়েই তা দেখা যায়। তার লেখা উচিত `backup = prices.copy()`, যা একটি নতুন লিস্ট তৈরি করে।]]></text></graderinfo>
  </question>

  <question type="coderunner">
    <name><text>lists-code-1</text></name>
    <questiontext format="markdown"><text>এক লাইনে স্পেস দিয়ে আলাদা করা কয়েকটি পূর্ণসংখ্যা ইনপুট নাও। কোনো সংখ্যা একবারের বেশি না রেখে, সংখ্যাগুলো প্রথমবার যে ক্রমে এসেছে সেই ক্রমে একটি লিস্ট প্রিন্ট করো।</text></questiontext>
    <generalfeedback format="markdown"><text>নতুন একটি লিস্টে কোনো সংখ্যা আগে থেকে না থাকলে তবেই সেটি যোগ করা হয়, ফলে প্রথমবার আসার ক্রমটি ঠিক থাকে।</text></generalfeedback>
    <coderunnertype>python3</coderunnertype>
    <answerpreload>words = input().split()
</answerpreload>
    <answer>seen = []
for word in input().split():
    number = int(word)
    if number not in seen:
        seen.append(number)
print(seen)</answer>
    <testcases>
      <testcase useasexample="1">
        <stdin><text>4 7 4 2 7</text></stdin>
        <expected><text>[4, 7, 2]</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>5 6</text></stdin>
        <expected><text>[5, 6]</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>8</text></stdin>
        <expected><text>[8]</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>3 3 3 3</text></stdin>
        <expected><text>[3]</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>9 -1 0 -1 9 10</text></stdin>
        <expected><text>[9, -1, 0, 10]</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>প্রথম উদাহরণটি খাতায় করে দেখো। কোনো সংখ্যা লেখার আগে তুমি কী যাচাই করো?</text></hint>
  </question>
</quiz>
