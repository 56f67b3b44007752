<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/Python Basics/তুলনা ও সিদ্ধান্ত</text></category>
  </question>

  <question type="multichoice">
    <name><text>conditions-1</text></name>
    <questiontext format="markdown"><text><![CDATA[এই প্রোগ্রামের আউটপুট কী?

```python
speed = 75
if speed > 40:
    label = "steady"
elif speed > 70:
    label = "fast"
else:
    label = "slow"
print(label)
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`if` স্টেটমেন্টে প্রথম যে শাখার শর্ত সত্য হয়, শুধু সেটিই চলে। `speed > 40` সত্য, তাই `label` হয় `"steady"`, আর অন্য শাখাগুলো বাদ যায়।]]></text></generalfeedback>
    <single>true</single>
    <answer fraction="0" format="markdown"><text><![CDATA[`fast`]]></text>
      <feedback format="markdown"><text><![CDATA[`speed > 70` সত্য, কিন্তু পাইথন এটি যাচাই-ই করে না, কারণ আগের একটি শর্ত সত্য ছিল।]]></text></feedback>
    </answer>
    <answer fraction="100" format="markdown"><text><![CDATA[`steady`]]></text></answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`slow`]]></text>
      <feedback format="markdown"><text><![CDATA[সব শর্ত মিথ্যা হলে তবেই `else` শাখা চলে।]]></text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`steady fast`]]></text>
      <feedback format="markdown"><text><![CDATA[শুধু একটি শাখাই চলে, আর `label`-এ এক সময়ে একটি মানই থাকে।]]></text></feedback>
    </answer>
    <hint format="markdown"><text>প্রথম লাইনে আঙুল রাখো, তারপর পাইথন সত্যিই যে যে লাইনে পৌঁছায়, শুধু সেগুলোতে আঙুল সরাও।</text></hint>
  </question>

  <question type="multichoice">
    <name><text>conditions-2</text></name>
    <questiontext format="markdown"><text><![CDATA[একটি প্রোগ্রাম `wickets = 4` চালিয়েছে। এই এক্সপ্রেশনগুলোর মধ্যে কোনগুলো `True` দেয়? যেগুলো দেয়, সবগুলো বেছে নাও।]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`>=`-এর মধ্যে সমান হওয়াও ধরা আছে। `or`-এর এক পাশ সত্য হলেই চলে, আর `wickets != 5` সত্য। `wickets > 9` মিথ্যা, তাই `not` সেটিকে `True` করে দেয়।]]></text></generalfeedback>
    <single>false</single>
    <answer fraction="33.33333" format="markdown"><text><![CDATA[`wickets >= 4`]]></text></answer>
    <answer fraction="33.33333" format="markdown"><text><![CDATA[`wickets < 2 or wickets != 5`]]></text></answer>
    <answer fraction="33.33333" format="markdown"><text><![CDATA[`not wickets > 9`]]></text></answer>
    <answer fraction="-50" format="markdown"><text><![CDATA[`wickets == "4"`]]></text>
      <feedback format="markdown"><text>স্ট্রিং কখনো পূর্ণসংখ্যার সমান হয় না।</text></feedback>
    </answer>
    <answer fraction="-50" format="markdown"><text><![CDATA[`wickets > 0 and wickets < 4`]]></text>
      <feedback format="markdown"><text><![CDATA[4 তো 4-এর চেয়ে ছোট নয়, আর `and`-এর দুই পাশই সত্য হতে হয়।]]></text></feedback>
    </answer>
  </question>

  <question type="ordering">
    <name><text>conditions-3</text></name>
    <questiontext format="markdown"><text><![CDATA[লাইনগুলো ক্রম অনুযায়ী সাজাও। `rain`-এর মান 10-এর বেশি হলে প্রোগ্রামটিকে `Take an umbrella` প্রিন্ট করতে হবে, নইলে `Enjoy the sun`।]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[শর্তে `rain` পড়ার আগেই তার একটি মান থাকা দরকার। শর্ত সত্য হলে যে ব্লক চলবে, তা বসে `if` লাইনের ঠিক পরে। `else` ও তার ব্লক আসে সবার শেষে।]]></text></generalfeedback>
    <layouttype>VERTICAL</layouttype>
    <selecttype>ALL</selecttype>
    <gradingtype>ALL_OR_NOTHING</gradingtype>
    <answer fraction="1" format="markdown"><text><![CDATA[`rain = 25`]]></text></answer>
    <answer fraction="2" format="markdown"><text><![CDATA[`if rain > 10:`]]></text></answer>
    <answer fraction="3" format="markdown"><text><![CDATA[`    print("Take an umbrella")`]]></text></answer>
    <answer fraction="4" format="markdown"><text><![CDATA[`else:`]]></text></answer>
    <answer fraction="5" format="markdown"><text><![CDATA[`    print("Enjoy the sun")`]]></text></answer>
  </question>

  <question type="truefalse">
    <name><text>conditions-4</text></name>
    <questiontext format="markdown"><text><![CDATA[প্রতিটি `if` স্টেটমেন্টে অবশ্যই একটি `else` শাখা থাকতে হবে।]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`else` শাখা দেওয়া ঐচ্ছিক। এটি না থাকলে শর্ত মিথ্যা হলে পাইথন সোজা পরের কোডে চলে যায়।]]></text></generalfeedback>
    <answer fraction="0"><text>true</text>
      <feedback format="markdown"><text><![CDATA[`if` স্টেটমেন্ট একাই থাকতে পারে।]]></text></feedback>
    </answer>
    <answer fraction="100"><text>false</text></answer>
  </question>

  <question type="multichoice">
    <name><text>conditions-5</text></name>
    <questiontext format="markdown"><text><![CDATA[এই প্রোগ্রামটি দেখো।

```python
fruit = "guava"
if fruit == "mango" or "lychee":
    print("Summer fruit")
```

i. প্রোগ্রামটি `Summer fruit` প্রিন্ট করে।
ii. `"lychee"` স্ট্রিংটিকে সত্য ধরা হয়।
iii. শর্তটি দুটি স্ট্রিংয়ের সঙ্গেই `fruit`-এর তুলনা করে।

নিচের কোনটি সঠিক?]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`or`-এর ডান পাশে আছে শুধু `"lychee"` স্ট্রিংটি, যাকে সত্য ধরা হয়, তাই যেকোনো ফলের জন্যই ব্লকটি চলে। দ্বিতীয় একটি তুলনা করতে হলে `fruit == "lychee"` লিখতে হতো। বিবৃতি i ও ii সঠিক।]]></text></generalfeedback>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answer fraction="100" format="markdown"><text>i ও ii</text></answer>
    <answer fraction="0" format="markdown"><text>i ও iii</text>
      <feedback format="markdown"><text><![CDATA[বিবৃতি ii সঠিক: খালি স্ট্রিং ছাড়া সব স্ট্রিংকেই সত্য ধরা হয়। বিবৃতি iii ভুল: `fruit`-এর তুলনা হয় শুধু `"mango"`-এর সঙ্গে।]]></text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text>ii ও iii</text>
      <feedback format="markdown"><text><![CDATA[বিবৃতি i সঠিক: `or`-এর ডান পাশকে সত্য ধরা হয়, তাই ব্লকটি চলে। বিবৃতি iii ভুল: `fruit`-এর তুলনা হয় শুধু `"mango"`-এর সঙ্গে।]]></text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text>i, ii ও iii</text>
      <feedback format="markdown"><text><![CDATA[বিবৃতি iii ভুল: `fruit`-এর তুলনা হয় শুধু `"mango"`-এর সঙ্গে।]]></text></feedback>
    </answer>
    <hint format="markdown"><text><![CDATA[`or`-এর বাঁ পাশ আর ডান পাশ আলাদা করে লিখে নাও।]]></text></hint>
  </question>

  <question type="shortanswer">
    <name><text>conditions-6</text></name>
    <questiontext format="markdown"><text>কোন অপারেটর যাচাই করে দুটি মান আলাদা কি না? শুধু অপারেটরটি লেখো।</text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[দুটি মান আলাদা হলে `!=` দেয় `True`, তাই `3 != 4` হলো `True`।]]></text></generalfeedback>
    <usecase>1</usecase>
    <answer fraction="100"><text>!=</text></answer>
    <answer fraction="0"><text>==</text>
      <feedback format="markdown"><text><![CDATA[`==` যাচাই করে দুটি মান সমান কি না।]]></text></feedback>
    </answer>
    <answer fraction="0"><text>=!</text>
      <feedback format="markdown"><text>চিহ্ন দুটি উল্টো ক্রমে বসবে।</text></feedback>
    </answer>
  </question>

  <question type="coderunner">
    <name><text>conditions-code-1</text></name>
    <questiontext format="markdown"><text>0 থেকে 100-এর মধ্যে একটি নম্বর ইনপুট নিয়ে তার গ্রেড প্রিন্ট করো। নম্বর 80 বা তার বেশি হলে `A+`। নম্বর 70 থেকে 79 হলে `A`। নম্বর 33 থেকে 69 হলে `Pass`। এর চেয়ে কম নম্বর হলে `Fail`।</text></questiontext>
    <generalfeedback format="markdown"><text>শর্তগুলো সবচেয়ে উঁচু গ্রেড থেকে নিচের দিকে যাচাই হয়, তাই প্রতিটিতে শুধু নিচের সীমাটুকু লাগে। প্রতিটি সীমার নম্বর উঁচু গ্রেডটির মধ্যে পড়ে।</text></generalfeedback>
    <coderunnertype>python3</coderunnertype>
    <answer><![CDATA[mark = int(input())
if mark >= 80:
    print("A+")
elif mark >= 70:
    print("A")
elif mark >= 33:
    print("Pass")
else:
    print("Fail")]]></answer>
    <testcases>
      <testcase useasexample="1">
        <stdin><text>91</text></stdin>
        <expected><text>A+</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>74</text></stdin>
        <expected><text>A</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>20</text></stdin>
        <expected><text>Fail</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>80</text></stdin>
        <expected><text>A+</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>79</text></stdin>
        <expected><text>A</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>70</text></stdin>
        <expected><text>A</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>69</text></stdin>
        <expected><text>Pass</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>33</text></stdin>
        <expected><text>Pass</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>32</text></stdin>
        <expected><text>Fail</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>যে নম্বরগুলো ঠিক কোনো গ্রেডের সীমায় পড়ে, সেগুলো দিয়ে তোমার প্রোগ্রাম চালিয়ে দেখো।</text></hint>
  </question>

  <question type="coderunner">
    <name><text>conditions-code-2</text></name>
    <questiontext format="markdown"><text>তিনটি কাঠি দিয়ে ত্রিভুজ বানানো যায় শুধু তখনই, যখন প্রতিটি কাঠি অন্য দুটির মোট দৈর্ঘ্যের চেয়ে ছোট হয়। প্রতি লাইনে একটি করে তিনটি দৈর্ঘ্য পূর্ণসংখ্যায় ইনপুট নাও। এগুলো দিয়ে ত্রিভুজ হলে `Yes`, আর না হলে `No` প্রিন্ট করো।</text></questiontext>
    <generalfeedback format="markdown"><text>তিনটি তুলনাই একসঙ্গে সত্য হতে হবে। একটি কাঠি অন্য দুটির মোট দৈর্ঘ্যের সমান হলে একটি সরলরেখা হয়, ত্রিভুজ হয় না।</text></generalfeedback>
    <coderunnertype>python3</coderunnertype>
    <answer><![CDATA[a = int(input())
b = int(input())
c = int(input())
if a < b + c and b < a + c and c < a + b:
    print("Yes")
else:
    print("No")]]></answer>
    <testcases>
      <testcase useasexample="1">
        <stdin><text>3
4
5</text></stdin>
        <expected><text>Yes</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>1
2
8</text></stdin>
        <expected><text>No</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>9
2
3</text></stdin>
        <expected><text>No</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>2
9
3</text></stdin>
        <expected><text>No</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>2
3
5</text></stdin>
        <expected><text>No</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>7
7
7</text></stdin>
        <expected><text>Yes</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>সবচেয়ে লম্বা কাঠিটি প্রথম, দ্বিতীয় বা তৃতীয় যেকোনোটি হতে পারে।</text></hint>
  </question>
</quiz>
