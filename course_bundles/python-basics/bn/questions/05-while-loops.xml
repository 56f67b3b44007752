<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/Python Basics/while লুপ</text></category>
  </question>

  <question type="numerical">
    <name><text>while-1</text></name>
    <questiontext format="markdown"><text><![CDATA[এই প্রোগ্রামের আউটপুট কোন সংখ্যা?

```python
height = 3
while height < 20:
    height = height * 2
print(height)
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`height`-এর মান একে একে হয় 3, 6, 12, 24। `24 < 20` শর্তটি মিথ্যা, তাই লুপ শেষ হয় এবং 24 প্রিন্ট হয়।]]></text></generalfeedback>
    <answer fraction="100"><text>24</text><tolerance>0</tolerance></answer>
    <answer fraction="0"><text>12</text><tolerance>0</tolerance>
      <feedback format="markdown"><text>12 তো 20-এর চেয়ে ছোট, তাই বডি আরও একবার চলে।</text></feedback>
    </answer>
    <answer fraction="0"><text>20</text><tolerance>0</tolerance>
      <feedback format="markdown"><text>লুপ ঠিক সীমায় এসে থামে না। বডি প্রতিবার পুরো মানটিকেই দ্বিগুণ করে।</text></feedback>
    </answer>
    <hint format="markdown"><text><![CDATA[একটি ছক বানাও, যাতে প্রতিবার শর্ত যাচাইয়ের জন্য একটি করে সারি থাকবে। প্রতিটি সারিতে `height`-এর মান লেখো।]]></text></hint>
  </question>

  <question type="cloze">
    <name><text>while-2</text></name>
    <questiontext format="markdown"><text>লুপ চলার সময় যে ভেরিয়েবলে একটু একটু করে ফলাফল জমা হয়, তাকে বলে {1:SHORTANSWER:=accumulator~=অ্যাকুমুলেটর~=অ্যাকিউমুলেটর~=একুমুলেটর~=একিউমুলেটর~=অ্যাকুমুলেটার}। এর শুরুর অ্যাসাইনমেন্ট লিখতে হয় {1:MULTICHOICE:=লুপের আগে~লুপের বডির ভেতরে#তাহলে প্রতিটি ইটারেশনে ফলাফল মুছে যেত।~লুপের পরে#তাহলে ভেরিয়েবলটি মান পাওয়ার আগেই বডি সেটি পড়তে যেত।}।</text></questiontext>
    <generalfeedback format="markdown"><text>অ্যাকুমুলেটরে একটু একটু করে ফলাফল জমা হয়। এটি শুরুর মান পায় একবারই, লুপের আগে। বডির ভেতরে থাকলে ওই অ্যাসাইনমেন্ট প্রতিটি ইটারেশনে ফলাফল মুছে দিত।</text></generalfeedback>
  </question>

  <question type="ordering">
    <name><text>while-3</text></name>
    <questiontext format="markdown"><text><![CDATA[লাইনগুলো এমন ক্রমে সাজাও, যাতে প্রোগ্রামটি `3`, `2`, `1` ও `Start` আলাদা আলাদা লাইনে প্রিন্ট করে।]]></text></questiontext>
    <generalfeedback format="markdown"><text>কাউন্টার তার মান পায় লুপের আগে। বডি বিয়োগ করার আগে প্রিন্ট করে, নইলে আউটপুট 2 দিয়ে শুরু হতো। শেষ লাইনটি লুপের বাইরে, তাই সেটি একবার চলে।</text></generalfeedback>
    <layouttype>VERTICAL</layouttype>
    <selecttype>ALL</selecttype>
    <gradingtype>ALL_OR_NOTHING</gradingtype>
    <answer fraction="1" format="markdown"><text><![CDATA[`seconds = 3`]]></text></answer>
    <answer fraction="2" format="markdown"><text><![CDATA[`while seconds > 0:`]]></text></answer>
    <answer fraction="3" format="markdown"><text><![CDATA[`    print(seconds)`]]></text></answer>
    <answer fraction="4" format="markdown"><text><![CDATA[`    seconds -= 1`]]></text></answer>
    <answer fraction="5" format="markdown"><text><![CDATA[`print("Start")`]]></text></answer>
    <hint format="markdown"><text>একটি ক্রম ঠিক করার পরে খাতায় ধাপে ধাপে চালিয়ে দেখো, আর যে আউটপুট চাওয়া হয়েছে তার সঙ্গে তোমার আউটপুট মেলাও।</text></hint>
  </question>

  <question type="truefalse">
    <name><text>while-4</text></name>
    <questiontext format="markdown"><text><![CDATA[এমন হতে পারে যে `while` লুপের বডি একবারও চলল না।]]></text></questiontext>
    <generalfeedback format="markdown"><text>প্রতিটি ইটারেশনের আগে শর্ত যাচাই হয়। শুরুতেই সেটি মিথ্যা হলে বডি একবারও চলে না।</text></generalfeedback>
    <answer fraction="100"><text>true</text></answer>
    <answer fraction="0"><text>false</text>
      <feedback format="markdown"><text>পাইথন প্রথম ইটারেশনের আগেও শর্ত যাচাই করে।</text></feedback>
    </answer>
  </question>

  <question type="essay">
    <name><text>while-5</text></name>
    <questiontext format="markdown"><text><![CDATA[এই প্রোগ্রামটি কখনো শেষ হয় না। কেন হয় না তা বুঝিয়ে লেখো, আর এমন একটি পরিবর্তনের কথা বলো, যাতে এটি ঠিক হয়।

```python
steps = 0
while steps != 7:
    steps += 2
print(steps)
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[ভালো উত্তরে দেখানো থাকবে যে কাউন্টার 7-কে টপকে যায়, আর থাকবে একটি সমাধান, যেমন `steps < 7` লেখা বা 1 করে বাড়ানো।]]></text></generalfeedback>
    <graderinfo format="markdown"><text><![CDATA[`steps`-এর মান শুধু জোড় সংখ্যা হয়, তাই এটি 6 থেকে লাফিয়ে 8 হয়ে যায় এবং কখনো 7-এর সমান হয় না। ফলে শর্তটি কখনো মিথ্যা হয় না। শর্তটি বদলে `steps < 7` করলে লুপ শেষ হয়।]]></text></graderinfo>
    <hint format="markdown"><text><![CDATA[`steps`-এর প্রথম ছয়টি মান লিখে ফেলো।]]></text></hint>
  </question>

  <question type="coderunner">
    <name><text>while-code-1</text></name>
    <questiontext format="markdown"><text>ইনপুট `0` না হওয়া পর্যন্ত প্রতি লাইনে একটি করে দাম (টাকায়) ইনপুট নাও। তারপর উদাহরণের মতো করে প্রিন্ট করো, কয়টি দাম ছিল আর সেগুলোর যোগফল কত। `0` কোনো দাম নয়।</text></questiontext>
    <generalfeedback format="markdown"><text>প্রথম দামটি নেওয়া হয় লুপের আগে আর পরেরটি বডির শেষে, তাই সেন্টিনেল কখনো গোনা হয় না।</text></generalfeedback>
    <coderunnertype>python3</coderunnertype>
    <answer>count = 0
total = 0
price = int(input())
while price != 0:
    count += 1
    total += price
    price = int(input())
print("Items:", count)
print("Total:", total)</answer>
    <testcases>
      <testcase useasexample="1">
        <stdin><text>40
25
0</text></stdin>
        <expected><text>Items: 2
Total: 65</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>10
10
15
0</text></stdin>
        <expected><text>Items: 3
Total: 35</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>0</text></stdin>
        <expected><text>Items: 0
Total: 0</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>999
0</text></stdin>
        <expected><text>Items: 1
Total: 999</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>1
2
3
4
5
6
0</text></stdin>
        <expected><text>Items: 6
Total: 21</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>একেবারে প্রথম ইনপুটটিই সেন্টিনেল হলে কী হওয়া উচিত?</text></hint>
  </question>

  <question type="coderunner">
    <name><text>while-code-2</text></name>
    <questiontext format="markdown"><text>0 বা তার চেয়ে বড় একটি পূর্ণসংখ্যা ইনপুট নাও। সংখ্যাটির অঙ্কগুলোর যোগফল প্রিন্ট করো।</text></questiontext>
    <generalfeedback format="markdown"><text>10 দিয়ে ভাগ করলে যে ভাগশেষ থাকে, সেটিই শেষ অঙ্ক। 10 দিয়ে ফ্লোর ডিভিশন করলে ওই অঙ্কটি বাদ যায়।</text></generalfeedback>
    <coderunnertype>python3</coderunnertype>
    <answer><![CDATA[number = int(input())
total = 0
while number > 0:
    total += number % 10
    number //= 10
print(total)]]></answer>
    <testcases>
      <testcase useasexample="1">
        <stdin><text>1971</text></stdin>
        <expected><text>18</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>52</text></stdin>
        <expected><text>7</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>0</text></stdin>
        <expected><text>0</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>7</text></stdin>
        <expected><text>7</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>1000</text></stdin>
        <expected><text>1</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>98765</text></stdin>
        <expected><text>35</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>কোন হিসাব করলে তুমি 52-এর শুধু শেষ অঙ্কটি পাবে? কোন হিসাবে পাবে বাকিটুকু?</text></hint>
  </question>
</quiz>
