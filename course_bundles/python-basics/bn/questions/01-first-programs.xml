<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/Python Basics/প্রথম প্রোগ্রাম</text></category>
  </question>

  <question type="multichoice">
    <name><text>first-1</text></name>
    <questiontext format="markdown"><text><![CDATA[এই প্রোগ্রামের আউটপুট কী?

```python
print("4 + 5", 4 + 5)
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[প্রথম আর্গুমেন্টটি একটি স্ট্রিং, তাই সেটি হুবহু প্রিন্ট হয়। দ্বিতীয়টিতে কোটেশন নেই, তাই পাইথন হিসাব করে `9` পায়। `print()` এ দুটির মাঝে একটি স্পেস বসায়।]]></text></generalfeedback>
    <single>true</single>
    <answer fraction="0" format="markdown"><text><![CDATA[`9 9`]]></text>
      <feedback format="markdown"><text>কোটেশনের ভেতরে থাকা যোগের হিসাব পাইথন করে না।</text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`4 + 5 4 + 5`]]></text>
      <feedback format="markdown"><text>দ্বিতীয় আর্গুমেন্টে কোটেশন নেই, তাই পাইথন সেটির হিসাব করে।</text></feedback>
    </answer>
    <answer fraction="100" format="markdown"><text><![CDATA[`4 + 5 9`]]></text></answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`4 + 5, 9`]]></text>
      <feedback format="markdown"><text>কমা শুধু আর্গুমেন্টগুলোকে আলাদা করে। এটি প্রিন্ট হয় না।</text></feedback>
    </answer>
    <hint format="markdown"><text>প্রতিটি আর্গুমেন্ট আলাদা করে দেখো। সেটি কোন ধরনের মান?</text></hint>
  </question>

  <question type="truefalse">
    <name><text>first-2</text></name>
    <questiontext format="markdown"><text><![CDATA[`print("Room #4")`-এ `#` চিহ্ন দিয়ে একটি কমেন্ট শুরু হয়।]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[স্ট্রিংয়ের ভেতরের `#` সাধারণ টেক্সট। স্টেটমেন্টটি `Room #4` প্রিন্ট করে।]]></text></generalfeedback>
    <answer fraction="0"><text>true</text>
      <feedback format="markdown"><text><![CDATA[এই `#` কোটেশনের ভেতরে আছে, তাই এটি স্ট্রিংয়েরই অংশ।]]></text></feedback>
    </answer>
    <answer fraction="100"><text>false</text></answer>
  </question>

  <question type="shortanswer">
    <name><text>first-3</text></name>
    <questiontext format="markdown"><text>কল করার সময় ফাংশনকে যে ডেটা দেওয়া হয়, তাকে কী বলে? এক শব্দে লেখো।</text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[আর্গুমেন্ট হলো কল করার সময় ফাংশনকে দেওয়া কোনো ডেটা। `print("Tea", 10)`-এ দুটি আর্গুমেন্ট আছে।]]></text></generalfeedback>
    <usecase>0</usecase>
    <answer fraction="100"><text>argument</text></answer>
    <answer fraction="100"><text>an argument</text></answer>
    <answer fraction="100"><text>arguments</text></answer>
    <answer fraction="100"><text>আর্গুমেন্ট</text></answer>
    <answer fraction="100"><text>আরগুমেন্ট</text></answer>
    <answer fraction="100"><text>আর্গুমেন্টস</text></answer>
    <answer fraction="100"><text>আর্গিউমেন্ট</text></answer>
    <answer fraction="0"><text>string</text>
      <feedback format="markdown"><text>স্ট্রিং হলো এক ধরনের ডেটা। প্রশ্নে কলে দেওয়া যেকোনো ডেটার কথা জানতে চাওয়া হয়েছে।</text></feedback>
    </answer>
  </question>

  <question type="matching">
    <name><text>first-4</text></name>
    <questiontext format="markdown"><text>প্রতিটি শব্দের সঙ্গে তার অর্থ মেলাও।</text></questiontext>
    <generalfeedback format="markdown"><text>প্রোগ্রাম তৈরি হয় স্টেটমেন্ট দিয়ে, আর সেগুলোকে সিনট্যাক্সের নিয়ম মানতে হয়। ইন্টারপ্রেটার স্টেটমেন্টগুলো চালায়, কমেন্টগুলো বাদ দেয় এবং আউটপুট দেখায়।</text></generalfeedback>
    <subquestion format="markdown"><text>স্টেটমেন্ট</text><answer><text>একটি সম্পূর্ণ নির্দেশ</text></answer></subquestion>
    <subquestion format="markdown"><text>ইন্টারপ্রেটার</text><answer><text>যে সফটওয়্যার কোড চালায়</text></answer></subquestion>
    <subquestion format="markdown"><text>কমেন্ট</text><answer><text>যারা কোড পড়বে তাদের জন্য লেখা নোট</text></answer></subquestion>
    <subquestion format="markdown"><text>সিনট্যাক্স</text><answer><text>কোড লেখার নিয়মকানুন</text></answer></subquestion>
    <subquestion format="markdown"><text>আউটপুট</text><answer><text>প্রোগ্রাম যে তথ্য দেখায়</text></answer></subquestion>
  </question>

  <question type="cloze">
    <name><text>first-5</text></name>
    <questiontext format="markdown"><text><![CDATA[শূন্যস্থানগুলো পূরণ করো, যাতে প্রোগ্রামটি এক লাইনে `16/12/1971 Victory Day` প্রিন্ট করে।

```python
print(16, 12, 1971, {1:SHORTANSWER_C:=sep}="/", {1:SHORTANSWER_C:=end}=" ")
print("Victory Day")
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`sep` অপশন আর্গুমেন্টগুলোর মাঝের স্পেসের বদলে অন্য কিছু বসায়, এখানে বসায় `/`। `end` অপশন শেষের নতুন লাইনের বদলে অন্য কিছু বসায়, এখানে বসায় একটি স্পেস, তাই পরের কলটি একই লাইনে লিখতে থাকে।]]></text></generalfeedback>
    <hint format="markdown"><text>কোনো অপশন না থাকলে কল দুটি কী প্রিন্ট করত, তা লিখে ফেলো। কোন দুটি জিনিস বদলাতে হবে?</text></hint>
  </question>
</quiz>
