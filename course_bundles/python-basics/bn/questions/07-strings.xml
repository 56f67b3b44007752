<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/Python Basics/স্ট্রিং</text></category>
  </question>

  <question type="shortanswer">
    <name><text>strings-1</text></name>
    <questiontext format="markdown"><text><![CDATA[এই প্রোগ্রামের আউটপুট কী?

```python
river = "Jamuna"
print(river[1:4])
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[ইনডেক্স শুরু হয় 0 থেকে। স্লাইসটি ইনডেক্স 1, 2 ও 3 নেয় এবং ইনডেক্স 4-এর আগে থামে, ফলে পাওয়া যায় `amu`।]]></text></generalfeedback>
    <usecase>1</usecase>
    <answer fraction="100"><text>amu</text></answer>
    <answer fraction="0"><text>amun</text>
      <feedback format="markdown"><text>স্লাইসে স্টপ ইনডেক্সের আইটেমটি কখনো থাকে না।</text></feedback>
    </answer>
    <answer fraction="0"><text>Jam</text>
      <feedback format="markdown"><text>প্রথম ক্যারেক্টারের ইনডেক্স 1 নয়, বরং 0।</text></feedback>
    </answer>
    <answer fraction="0"><text>Jamu</text>
      <feedback format="markdown"><text>ইনডেক্স শুরু হয় 0 থেকে, আর স্টপ ইনডেক্স বাদ যায়।</text></feedback>
    </answer>
    <hint format="markdown"><text>শব্দটি লেখো, আর প্রতিটি অক্ষরের নিচে তার ইনডেক্স লেখো।</text></hint>
  </question>

  <question type="multichoice">
    <name><text>strings-2</text></name>
    <questiontext format="markdown"><text><![CDATA[এই প্রোগ্রামের আউটপুট কী?

```python
snack = "Muri"
snack.lower()
print(snack + "!" * 2)
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[স্ট্রিং মেথড কখনো মূল স্ট্রিং বদলায় না, তাই `snack` এখনো `"Muri"`। `"!" * 2` হলো `"!!"`, আর `+` কোনো স্পেস ছাড়াই দুটিকে জুড়ে দেয়।]]></text></generalfeedback>
    <single>true</single>
    <answer fraction="100" format="markdown"><text><![CDATA[`Muri!!`]]></text></answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`muri!!`]]></text>
      <feedback format="markdown"><text><![CDATA[`lower()` একটি কপি দেয়। কপিটি কোথাও অ্যাসাইন করা হয়নি, তাই `snack` বদলায়নি।]]></text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`Muri!Muri!`]]></text>
      <feedback format="markdown"><text><![CDATA[`*`-এর কাজ হয় `+`-এর আগে, তাই শুধু `"!"`-এরই পুনরাবৃত্তি হয়।]]></text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`Muri !!`]]></text>
      <feedback format="markdown"><text>কনক্যাটেনেশন কোনো স্পেস বসায় না।</text></feedback>
    </answer>
  </question>

  <question type="matching">
    <name><text>strings-3</text></name>
    <questiontext format="markdown"><text><![CDATA[একটি প্রোগ্রাম `town = "Bogura"` চালিয়েছে। কোডের প্রতিটি টুকরো চালালে কী হয়, তা বেছে নাও।]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[ঋণাত্মক ইনডেক্স শেষ দিক থেকে গোনে, আর স্লাইস শেষ ছাড়িয়ে যেতে পারে, তাই দুটিই স্ট্রিং দেয়। `len()` দেয় 6, আর `find()` দেয় -1। শেষ ইনডেক্স 5, তাই `town[6]` লিখলে `IndexError` হয়। স্ট্রিংয়ের সঙ্গে সংখ্যা জুড়তে গেলে `TypeError` হয়।]]></text></generalfeedback>
    <subquestion format="markdown"><text><![CDATA[`town[-1]`]]></text><answer><text>স্ট্রিং দেয়</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`town[2:50]`]]></text><answer><text>স্ট্রিং দেয়</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`len(town)`]]></text><answer><text>পূর্ণসংখ্যা দেয়</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`town.find("z")`]]></text><answer><text>পূর্ণসংখ্যা দেয়</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`town[6]`]]></text><answer><text>এরর হয়</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`town + 1`]]></text><answer><text>এরর হয়</text></answer></subquestion>
  </question>

  <question type="multichoice">
    <name><text>strings-4</text></name>
    <questiontext format="markdown"><text><![CDATA[একটি প্রোগ্রাম `dish = "hot rice"` চালিয়েছে।

i. `len(dish)` থেকে `7` পাওয়া যায়।
ii. `dish[-1]` থেকে `"e"` পাওয়া যায়।
iii. `"Rice" in dish` থেকে `False` পাওয়া যায়।

নিচের কোনটি সঠিক?]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[স্পেসও গোনা হয়, তাই দৈর্ঘ্য 8। ইনডেক্স `-1` শেষ ক্যারেক্টারটি দেয়। খোঁজার কাজটি কেস-সেনসিটিভ, তাই `"Rice"` পাওয়া যায় না। বিবৃতি ii ও iii সঠিক।]]></text></generalfeedback>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answer fraction="0" format="markdown"><text>i ও ii</text>
      <feedback format="markdown"><text>বিবৃতি i ভুল: স্পেসও গোনা হয়, তাই দৈর্ঘ্য 8। বিবৃতি iii সঠিক: খোঁজার কাজটি কেস-সেনসিটিভ।</text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text>i ও iii</text>
      <feedback format="markdown"><text><![CDATA[বিবৃতি i ভুল: স্পেসও গোনা হয়, তাই দৈর্ঘ্য 8। বিবৃতি ii সঠিক: ইনডেক্স `-1` শেষ ক্যারেক্টারটি দেয়।]]></text></feedback>
    </answer>
    <answer fraction="100" format="markdown"><text>ii ও iii</text></answer>
    <answer fraction="0" format="markdown"><text>i, ii ও iii</text>
      <feedback format="markdown"><text>বিবৃতি i ভুল: স্পেসও গোনা হয়, তাই দৈর্ঘ্য 8।</text></feedback>
    </answer>
  </question>

  <question type="truefalse">
    <name><text>strings-5</text></name>
    <questiontext format="markdown"><text><![CDATA[`animal = "cat"`-এর পরে `animal[0] = "b"` স্টেটমেন্টটি স্ট্রিংটিকে বদলে `"bat"` করে দেয়।]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[স্ট্রিং ইমিউটেবল। একটি ক্যারেক্টারে অ্যাসাইন করতে গেলে `TypeError` হয়, আর স্ট্রিংটি যেমন ছিল তেমনই থাকে।]]></text></generalfeedback>
    <answer fraction="0"><text>true</text>
      <feedback format="markdown"><text><![CDATA[স্ট্রিংয়ের কোনো ক্যারেক্টার বদলানো যায় না। স্টেটমেন্টটি চালালে `TypeError` হয়।]]></text></feedback>
    </answer>
    <answer fraction="100"><text>false</text></answer>
  </question>

  <question type="cloze">
    <name><text>strings-6</text></name>
    <questiontext format="markdown"><text><![CDATA[মেথডের নামগুলো বসাও, যাতে প্রোগ্রামটি দুই পাশে কোনো স্পেস ছাড়া `KHULNA` প্রিন্ট করে।

```python
typed = "  khulna "
tidy = typed.{1:SHORTANSWER_C:=strip}()  # No spaces at the ends.
print(tidy.{1:SHORTANSWER_C:=upper}())
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`strip()` দুই প্রান্তের স্পেস বাদ দিয়ে একটি কপি দেয়। `upper()` বড় হাতের অক্ষরে একটি কপি দেয়।]]></text></generalfeedback>
  </question>

  <question type="coderunner">
    <name><text>strings-code-1</text></name>
    <questiontext format="markdown"><text>একটি মোবাইল নম্বর বৈধ হয়, যদি তাতে ঠিক 11টি ক্যারেক্টার থাকে, সেটি `01` দিয়ে শুরু হয় এবং তাতে শুধু অঙ্ক থাকে। একটি লাইন ইনপুট নাও। `Valid` অথবা `Invalid` প্রিন্ট করো।</text></questiontext>
    <generalfeedback format="markdown"><text>নম্বরটি স্ট্রিং হিসেবেই রাখা হয়, কারণ পূর্ণসংখ্যায় রূপান্তর করলে প্রথম শূন্যটি হারিয়ে যেত। তিনটি নিয়মই মিলতে হবে।</text></generalfeedback>
    <coderunnertype>python3</coderunnertype>
    <answer>number = input()
if len(number) == 11 and number[:2] == "01" and number.isdigit():
    print("Valid")
else:
    print("Invalid")</answer>
    <testcases>
      <testcase useasexample="1">
        <stdin><text>01000000000</text></stdin>
        <expected><text>Valid</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>0100</text></stdin>
        <expected><text>Invalid</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>02000000000</text></stdin>
        <expected><text>Invalid</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>010000000000</text></stdin>
        <expected><text>Invalid</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>01000-00000</text></stdin>
        <expected><text>Invalid</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>1</text></stdin>
        <expected><text>Invalid</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>01099999999</text></stdin>
        <expected><text>Valid</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>এখানে তিনটি আলাদা নিয়ম আছে। প্রতিটি নিয়মের জন্য এমন একটি ইনপুট বানাও, যা শুধু সেই নিয়মটিই ভাঙে।</text></hint>
  </question>
</quiz>
