<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/Python Basics/for লুপ ও range</text></category>
  </question>

  <question type="multichoice">
    <name><text>for-1</text></name>
    <questiontext format="markdown"><text><![CDATA[`range(2, 11, 3)` কোন সংখ্যাগুলো দেয়?]]></text></questiontext>
    <generalfeedback format="markdown"><text>রেঞ্জটি 2 থেকে শুরু হয় এবং প্রতিবার 3 যোগ করে। 8-এর পরের সংখ্যা হতো 11, যা স্টপ মান, তাই সেটি বাদ যায়।</text></generalfeedback>
    <single>true</single>
    <answer fraction="0" format="markdown"><text>2, 5, 8, 11</text>
      <feedback format="markdown"><text>রেঞ্জের মধ্যে তার স্টপ মান কখনো থাকে না।</text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text>3, 6, 9</text>
      <feedback format="markdown"><text>প্রথম আর্গুমেন্টটি শুরুর মান। স্টেপ হলো তৃতীয় আর্গুমেন্ট।</text></feedback>
    </answer>
    <answer fraction="100" format="markdown"><text>2, 5, 8</text></answer>
    <answer fraction="0" format="markdown"><text>2, 11, 3</text>
      <feedback format="markdown"><text>আর্গুমেন্টগুলো হলো শুরুর মান, স্টপ মান ও স্টেপ। এগুলো রেঞ্জের আইটেম নয়।</text></feedback>
    </answer>
  </question>

  <question type="shortanswer">
    <name><text>for-2</text></name>
    <questiontext format="markdown"><text><![CDATA[এই প্রোগ্রামের আউটপুট কী?

```python
for letter in "padma":
    if letter == "a":
        continue
    print(letter, end="")
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[প্রতিটি `a`-এর বেলায় `continue` থাকায় `print()` কলটি বাদ যায়, আর লুপ পরের অক্ষর নিয়ে চলতে থাকে। `end=""` বাকি অক্ষরগুলোকে এক লাইনে রাখে: `pdm`।]]></text></generalfeedback>
    <usecase>1</usecase>
    <answer fraction="100"><text>pdm</text></answer>
    <answer fraction="0"><text>p</text>
      <feedback format="markdown"><text><![CDATA[`continue` একটি ইটারেশনের বাকি অংশ বাদ দেয়। এটি লুপ শেষ করে না।]]></text></feedback>
    </answer>
    <answer fraction="0"><text>padma</text>
      <feedback format="markdown"><text><![CDATA[যেসব ইটারেশনে `continue` চলে, সেগুলোতে প্রোগ্রাম `print()` পর্যন্ত পৌঁছায় না।]]></text></feedback>
    </answer>
    <hint format="markdown"><text>অক্ষরগুলো একটি একটি করে নাও। প্রতিটির জন্য বডির কোন কোন লাইন চলে, তা লিখে রাখো।</text></hint>
  </question>

  <question type="numerical">
    <name><text>for-3</text></name>
    <questiontext format="markdown"><text><![CDATA[এই প্রোগ্রামের আউটপুট কোন সংখ্যা?

```python
claps = 0
for team in range(3):
    for player in range(1, 5):
        claps += 1
print(claps)
```]]></text></questiontext>
    <generalfeedback format="markdown"><text>বাইরের লুপে 3টি ইটারেশন হয়। তার প্রতিটিতে ভেতরের লুপে 4টি ইটারেশন হয়। ভেতরের বডি চলে 3 গুণ 4, অর্থাৎ 12 বার।</text></generalfeedback>
    <answer fraction="100"><text>12</text><tolerance>0</tolerance></answer>
    <answer fraction="0"><text>15</text><tolerance>0</tolerance>
      <feedback format="markdown"><text><![CDATA[`range(1, 5)`-এর মধ্যে 5 থাকে না।]]></text></feedback>
    </answer>
    <answer fraction="0"><text>7</text><tolerance>0</tolerance>
      <feedback format="markdown"><text>বাইরের প্রতিটি ইটারেশনে ভেতরের লুপ পুরোটা চলে, তাই সংখ্যা দুটি গুণ হয়।</text></feedback>
    </answer>
  </question>

  <question type="cloze">
    <name><text>for-4</text></name>
    <questiontext format="markdown"><text><![CDATA[শূন্যস্থানগুলো পূরণ করো, যাতে প্রোগ্রামটি `1`, `2` ও `3` প্রিন্ট করে, তারপর লুপ থেকে বেরিয়ে যায়।

```python
for page {1:SHORTANSWER_C:=in} range(1, 100):
    if page == 4:
        {1:MULTICHOICE:=break~continue#এতে পৃষ্ঠা 4 বাদ যায়, কিন্তু পৃষ্ঠা 5 থেকে লুপ চলতে থাকে।~stop#পাইথনে এমন কোনো স্টেটমেন্ট নেই।}
    print(page)
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`in` কিওয়ার্ড বসে লুপ ভেরিয়েবল আর সিকোয়েন্সের মাঝে। 4 প্রিন্ট হওয়ার আগেই `break` সঙ্গে সঙ্গে লুপ শেষ করে দেয়।]]></text></generalfeedback>
  </question>

  <question type="matching">
    <name><text>for-5</text></name>
    <questiontext format="markdown"><text>প্রতিটি রেঞ্জ যে সংখ্যাগুলো দেয়, তার সঙ্গে রেঞ্জটি মেলাও।</text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[শুরুর মান দেওয়া না থাকলে রেঞ্জ 0 থেকে শুরু হয়, আর তার মধ্যে স্টপ মান কখনো থাকে না। স্টেপ ঋণাত্মক হলে তবেই এটি উল্টো দিকে গোনে, তাই `range(3, 1)` খালি।]]></text></generalfeedback>
    <subquestion format="markdown"><text><![CDATA[`range(3)`]]></text><answer><text>0, 1, 2</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`range(1, 3)`]]></text><answer><text>1, 2</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`range(1, 4)`]]></text><answer><text>1, 2, 3</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`range(3, 0, -1)`]]></text><answer><text>3, 2, 1</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`range(3, 1)`]]></text><answer><text>কোনো সংখ্যা নেই</text></answer></subquestion>
    <hint format="markdown"><text>বিকল্পগুলো দেখার আগে প্রতিটি খাতায় কষে নাও।</text></hint>
  </question>

  <question type="coderunner">
    <name><text>for-code-1</text></name>
    <questiontext format="markdown"><text>0 বা তার চেয়ে বড় একটি পূর্ণসংখ্যা `n` ইনপুট নাও। 1 থেকে `n` পর্যন্ত সব বিজোড় সংখ্যার যোগফল প্রিন্ট করো। `n` বিজোড় হলে সেটিকেও ধরবে।</text></questiontext>
    <generalfeedback format="markdown"><text>`range` তার স্টপ মান বাদ দেয়, তাই স্টপ মান `n`-এর চেয়ে এক বেশি হতে হবে। স্টেপ 2 হলে শুধু বিজোড় সংখ্যাগুলোই আসে।</text></generalfeedback>
    <coderunnertype>python3</coderunnertype>
    <answer>n = int(input())
total = 0
for number in range(1, n + 1, 2):
    total += number
print(total)</answer>
    <testcases>
      <testcase useasexample="1">
        <stdin><text>6</text></stdin>
        <expected><text>9</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>10</text></stdin>
        <expected><text>25</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>0</text></stdin>
        <expected><text>0</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>1</text></stdin>
        <expected><text>1</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>7</text></stdin>
        <expected><text>16</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>99</text></stdin>
        <expected><text>2500</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>`n` বিজোড় হলে তোমার লুপে কোন কোন সংখ্যা আসে, তা লিখে ফেলো। শেষ সংখ্যাটি কি আছে?</text></hint>
  </question>

  <question type="coderunner">
    <name><text>for-code-2</text></name>
    <questiontext format="markdown"><text>সারির সংখ্যা ইনপুট নাও, যা 1 থেকে 9-এর মধ্যে হবে। উদাহরণের মতো করে অঙ্কের একটি সিঁড়ি প্রিন্ট করো। প্রতিটি সারিতে 1 থেকে সেই সারির নম্বর পর্যন্ত থাকবে, মাঝে কোনো স্পেস ছাড়া।</text></questiontext>
    <generalfeedback format="markdown"><text>বাইরের লুপ সারি ঠিক করে, আর ভেতরের লুপ সেই সারির অঙ্কগুলো প্রিন্ট করে। ভেতরের লুপ শেষ হলে তবেই লাইন শেষ হয়।</text></generalfeedback>
    <coderunnertype>python3</coderunnertype>
    <answer>rows = int(input())
for row in range(1, rows + 1):
    for digit in range(1, row + 1):
        print(digit, end="")
    print()</answer>
    <testcases>
      <testcase useasexample="1">
        <stdin><text>3</text></stdin>
        <expected><text>1
12
123</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>2</text></stdin>
        <expected><text>1
12</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>1</text></stdin>
        <expected><text>1</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>5</text></stdin>
        <expected><text>1
12
123
1234
12345</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>9</text></stdin>
        <expected><text>1
12
123
1234
12345
123456
1234567
12345678
123456789</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>আগে শুধু একটি সারি প্রিন্ট করার কোড লেখো। এক সারি থেকে পরের সারিতে কী বদলায়?</text></hint>
  </question>
</quiz>
