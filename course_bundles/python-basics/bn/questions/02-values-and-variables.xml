<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/Python Basics/মান, টাইপ ও ভেরিয়েবল</text></category>
  </question>

  <question type="matching">
    <name><text>values-1</text></name>
    <questiontext format="markdown"><text>প্রতিটি মানের টাইপ বেছে নাও।</text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[কোটেশনের ভেতরে যা-ই থাকুক তা `str`, দেখতে যেমনই হোক। দশমিক বিন্দুসহ সংখ্যা হলো `float`, এমনকি `7.0`-ও। দশমিক বিন্দু ছাড়া পূর্ণসংখ্যা হলো `int`। কোটেশন ছাড়া `False` হলো `bool`।]]></text></generalfeedback>
    <subquestion format="markdown"><text><![CDATA[`-8`]]></text><answer><text>int</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`250`]]></text><answer><text>int</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`7.0`]]></text><answer><text>float</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`0.5`]]></text><answer><text>float</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`"3.5"`]]></text><answer><text>str</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`"True"`]]></text><answer><text>str</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`False`]]></text><answer><text>bool</text></answer></subquestion>
    <hint format="markdown"><text>প্রতিটি ঠিক কীভাবে লেখা হয়েছে, অক্ষর ধরে ধরে খেয়াল করো।</text></hint>
  </question>

  <question type="numerical">
    <name><text>values-2</text></name>
    <questiontext format="markdown"><text><![CDATA[এই প্রোগ্রামের আউটপুট কোন সংখ্যা?

```python
eggs = 6
basket = eggs
eggs = eggs + 5
print(basket + eggs)
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[ওই মুহূর্তে `eggs`-এর যে মান, অর্থাৎ 6, `basket` সেটিই পায়। তারপর `eggs` হয় 11, আর `basket` 6-ই থাকে। যোগফল 17।]]></text></generalfeedback>
    <answer fraction="100"><text>17</text><tolerance>0</tolerance></answer>
    <answer fraction="0"><text>22</text><tolerance>0</tolerance>
      <feedback format="markdown"><text><![CDATA[`eggs` নতুন মান পেলে `basket` বদলায় না।]]></text></feedback>
    </answer>
    <answer fraction="0"><text>12</text><tolerance>0</tolerance>
      <feedback format="markdown"><text><![CDATA[যোগফল প্রিন্ট হওয়ার আগে তৃতীয় লাইনটি `eggs`-কে নতুন মান দেয়।]]></text></feedback>
    </answer>
    <hint format="markdown"><text>প্রতিটি ভেরিয়েবলের জন্য একটি করে বাক্স আঁকো। প্রতিটি লাইনের পরে কোন বাক্সে কী আছে, তা লেখো।</text></hint>
  </question>

  <question type="multichoice">
    <name><text>values-3</text></name>
    <questiontext format="markdown"><text>এগুলোর মধ্যে কোনগুলো ভেরিয়েবলের নাম হতে পারে? যেগুলো হতে পারে, সবগুলো বেছে নাও।</text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[নামে অক্ষর, অঙ্ক ও আন্ডারস্কোর থাকতে পারে, তাই `rice_price`, `team2` ও `Total` ব্যবহার করা যায়। নাম অঙ্ক দিয়ে শুরু হতে পারে না, তাতে স্পেস থাকতে পারে না, আর তা কিওয়ার্ডও হতে পারে না।]]></text></generalfeedback>
    <single>false</single>
    <answer fraction="33.33333" format="markdown"><text><![CDATA[`rice_price`]]></text></answer>
    <answer fraction="33.33333" format="markdown"><text><![CDATA[`team2`]]></text></answer>
    <answer fraction="33.33333" format="markdown"><text><![CDATA[`Total`]]></text></answer>
    <answer fraction="-33.33333" format="markdown"><text><![CDATA[`2nd_team`]]></text>
      <feedback format="markdown"><text>ভেরিয়েবলের নাম অঙ্ক দিয়ে শুরু হতে পারে না।</text></feedback>
    </answer>
    <answer fraction="-33.33333" format="markdown"><text><![CDATA[`rice price`]]></text>
      <feedback format="markdown"><text>ভেরিয়েবলের নামে স্পেস থাকতে পারে না।</text></feedback>
    </answer>
    <answer fraction="-33.33333" format="markdown"><text><![CDATA[`class`]]></text>
      <feedback format="markdown"><text><![CDATA[`class` একটি কিওয়ার্ড, আর কিওয়ার্ড ভেরিয়েবলের নাম হতে পারে না।]]></text></feedback>
    </answer>
  </question>

  <question type="truefalse">
    <name><text>values-4</text></name>
    <questiontext format="markdown"><text>যে ভেরিয়েবল একটি পূর্ণসংখ্যাকে নির্দেশ করে, পরে তাতে স্ট্রিং অ্যাসাইন করা যায়।</text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[নতুন অ্যাসাইনমেন্ট আগের মানের জায়গায় নতুন মান বসায়, আর নতুন মানের টাইপ আলাদা হতে পারে। `level = 3`-এর পরে `level = "high"` লেখা যায়।]]></text></generalfeedback>
    <answer fraction="100"><text>true</text></answer>
    <answer fraction="0"><text>false</text>
      <feedback format="markdown"><text>পাইথনের ভেরিয়েবল তার প্রথম মানের টাইপে বাঁধা থাকে না।</text></feedback>
    </answer>
  </question>

  <question type="ordering">
    <name><text>values-5</text></name>
    <questiontext format="markdown"><text><![CDATA[লাইনগুলো এমন ক্রমে সাজাও, যাতে প্রোগ্রামটি `45` প্রিন্ট করে।]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`fare` পড়ার আগে তাকে একটি মান দিতে হবে। `total` হিসাব করার আগেই এটি বেড়ে 30 হতে হবে, কারণ পাইথন আগের হিসাব আবার করে না। `total` প্রিন্ট হয় সবার শেষে।]]></text></generalfeedback>
    <layouttype>VERTICAL</layouttype>
    <selecttype>ALL</selecttype>
    <gradingtype>ALL_OR_NOTHING</gradingtype>
    <answer fraction="1" format="markdown"><text><![CDATA[`fare = 20`]]></text></answer>
    <answer fraction="2" format="markdown"><text><![CDATA[`fare = fare + 10`]]></text></answer>
    <answer fraction="3" format="markdown"><text><![CDATA[`total = fare + 15`]]></text></answer>
    <answer fraction="4" format="markdown"><text><![CDATA[`print(total)`]]></text></answer>
  </question>

  <question type="essay">
    <name><text>values-6</text></name>
    <questiontext format="markdown"><text><![CDATA[গণিতে x = x + 1 কখনো সত্য হতে পারে না। পাইথনে `goals = goals + 1` কেন অর্থপূর্ণ, আর এই লাইনটি চালানোর সময় পাইথন কী করে, তা বুঝিয়ে লেখো।]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[ভালো উত্তরে বলা থাকবে যে `=` অ্যাসাইন করে, ডান পাশের হিসাব আগে হয়, আর ফলাফলটি পুরোনো মানের জায়গায় বসে।]]></text></generalfeedback>
    <graderinfo format="markdown"><text><![CDATA[পাইথনে `=` হলো মান অ্যাসাইন করার নির্দেশ, দুই পাশ সমান এমন দাবি নয়। পাইথন প্রথমে `goals`-এর পুরোনো মান দিয়ে ডান পাশের হিসাব করে। তারপর ফলাফলটি বাঁ পাশের নামটিকে দেয়। তাই `goals`-এর মান এক বাড়ে।]]></text></graderinfo>
  </question>

  <question type="coderunner">
    <name><text>values-code-1</text></name>
    <questiontext format="markdown"><text>আলাদা আলাদা লাইনে প্রথমে একটি শহরের নাম, তারপর আরেকটি শহরের নাম ইনপুট নাও। উদাহরণের মতো করে এক লাইনে যাওয়ার যাত্রা আর পরের লাইনে ফেরার যাত্রা প্রিন্ট করো।</text></questiontext>
    <generalfeedback format="markdown"><text>প্রতিটি নাম আলাদা ভেরিয়েবলে রাখা হয়, তাই সেটি যেকোনো ক্রমে দুইবার প্রিন্ট করা যায়।</text></generalfeedback>
    <coderunnertype>python3</coderunnertype>
    <answerpreload>start = input()
</answerpreload>
    <answer>start = input()
end = input()
print(start, "to", end)
print(end, "to", start)</answer>
    <testcases>
      <testcase useasexample="1">
        <stdin><text>Dhaka
Sylhet</text></stdin>
        <expected><text>Dhaka to Sylhet
Sylhet to Dhaka</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>Bogura
Khulna</text></stdin>
        <expected><text>Bogura to Khulna
Khulna to Bogura</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>Cox's Bazar
Feni</text></stdin>
        <expected><text>Cox's Bazar to Feni
Feni to Cox's Bazar</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>Bhola
Bhola</text></stdin>
        <expected><text>Bhola to Bhola
Bhola to Bhola</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>প্রতিটি নাম দুইবার লাগবে, কিন্তু ইনপুট নেওয়া যাবে মাত্র একবার। নামটি তুমি কোথায় রেখে দিতে পারো?</text></hint>
  </question>
</quiz>
