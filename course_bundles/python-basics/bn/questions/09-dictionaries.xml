<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/Python Basics/ডিকশনারি</text></category>
  </question>

  <question type="numerical">
    <name><text>dictionaries-1</text></name>
    <questiontext format="markdown"><text><![CDATA[এই প্রোগ্রামের আউটপুট কোন সংখ্যা?

```python
shop = {"dal": 3, "oil": 5}
shop["dal"] = 8
shop["tea"] = 1
print(len(shop) + shop["dal"])
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`"dal"`-এর অধীনে থাকা মানের জায়গায় 8 বসে, আর `"tea"` একটি নতুন জোড়া যোগ করে। জোড়া আছে 3টি, আর 3 + 8 হলো 11।]]></text></generalfeedback>
    <answer fraction="100"><text>11</text><tolerance>0</tolerance></answer>
    <answer fraction="0"><text>12</text><tolerance>0</tolerance>
      <feedback format="markdown"><text>আগে থেকেই আছে এমন কী-তে অ্যাসাইন করলে দ্বিতীয় কোনো জোড়া যোগ হয় না।</text></feedback>
    </answer>
    <answer fraction="0"><text>6</text><tolerance>0</tolerance>
      <feedback format="markdown"><text>আগে থেকেই আছে এমন কী-তে অ্যাসাইন করলে তার পুরোনো মানের জায়গায় নতুন মান বসে।</text></feedback>
    </answer>
    <hint format="markdown"><text>প্রতিটি লাইনের পরে পুরো ডিকশনারিটি লিখে ফেলো।</text></hint>
  </question>

  <question type="multichoice">
    <name><text>dictionaries-2</text></name>
    <questiontext format="markdown"><text><![CDATA[একটি প্রোগ্রাম `ages = {"Rina": 15, "Omar": 17}` চালিয়েছে। এগুলোর মধ্যে কোনগুলোতে `KeyError` হয়? যেগুলোতে হয়, সবগুলো বেছে নাও।]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[ডিকশনারিতে নেই এমন কী তৃতীয় বন্ধনী দিয়ে পড়তে গেলে `KeyError` হয়। `0`-কে খোঁজা হয় কী হিসেবে, অবস্থান হিসেবে নয়, আর `"rina"` ও `"Rina"` একই কী নয়।]]></text></generalfeedback>
    <single>false</single>
    <answer fraction="50" format="markdown"><text><![CDATA[`ages[0]`]]></text></answer>
    <answer fraction="50" format="markdown"><text><![CDATA[`ages["rina"]`]]></text></answer>
    <answer fraction="-33.33333" format="markdown"><text><![CDATA[`ages.get("Tuli")`]]></text>
      <feedback format="markdown"><text><![CDATA[কোনো কী না থাকলে `get()` দেয় `None`।]]></text></feedback>
    </answer>
    <answer fraction="-33.33333" format="markdown"><text><![CDATA[`ages["Tuli"] = 16`]]></text>
      <feedback format="markdown"><text>নতুন কোনো কী-তে অ্যাসাইন করলে একটি জোড়া যোগ হয়।</text></feedback>
    </answer>
    <answer fraction="-33.33333" format="markdown"><text><![CDATA[`"Tuli" in ages`]]></text>
      <feedback format="markdown"><text><![CDATA[কোনো কী না থাকলে `in` শুধু `False` দেয়।]]></text></feedback>
    </answer>
  </question>

  <question type="cloze">
    <name><text>dictionaries-3</text></name>
    <questiontext format="markdown"><text><![CDATA[ডিকশনারির উপর `for` লুপ চালালে পাওয়া যায় তার {1:MULTICHOICE:=কী-গুলো~মানগুলো#মানগুলোর উপর লুপ চালাতে একটি মেথড কল করতে হয়।~অবস্থানগুলো#ডিকশনারি অবস্থান দিয়ে ডেটা খোঁজে না।}। প্রতিটি জোড়া টাপল হিসেবে পেতে {1:SHORTANSWER_C:=items~=items()} নামের মেথডটি কল করো।]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[ডিকশনারির উপর লুপ চালালে কী-গুলো পাওয়া যায়। `items()` মেথড প্রতিটি কী ও তার মানকে একটি টাপল হিসেবে দেয়।]]></text></generalfeedback>
  </question>

  <question type="truefalse">
    <name><text>dictionaries-4</text></name>
    <questiontext format="markdown"><text>একই ডিকশনারির দুটি আলাদা কী-এর মান একই হতে পারে।</text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[প্রতিটি কী শুধু একবারই থাকে, কিন্তু একই মান বারবার থাকতে পারে, যেমন `{"pen": 10, "ruler": 10}`।]]></text></generalfeedback>
    <answer fraction="100"><text>true</text></answer>
    <answer fraction="0"><text>false</text>
      <feedback format="markdown"><text>শুধু কী-গুলোকেই একটি অন্যটি থেকে আলাদা হতে হয়।</text></feedback>
    </answer>
  </question>

  <question type="multichoice">
    <name><text>dictionaries-5</text></name>
    <questiontext format="markdown"><text><![CDATA[এই প্রোগ্রামের আউটপুট কী?

```python
votes = {"red": 2}
for colour in ["green", "red", "green"]:
    votes[colour] = votes.get(colour, 0) + 1
print(votes)
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`"green"` নতুন, তাই এর গণনা 0 থেকে শুরু হয়ে দুইবার বাড়ে। `"red"` বেড়ে 2 থেকে 3 হয়। `"red"` আগে যোগ করা হয়েছিল, তাই সেটি আগে দেখায়।]]></text></generalfeedback>
    <single>true</single>
    <answer fraction="0" format="markdown"><text><![CDATA[`{'green': 2, 'red': 3}`]]></text>
      <feedback format="markdown"><text>কী-গুলো যে ক্রমে যোগ করা হয়েছে, ডিকশনারি সেগুলো সেই ক্রমেই রাখে। এটি সেগুলোকে ছোট থেকে বড় ক্রমে সাজায় না।</text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`{'red': 1, 'green': 1}`]]></text>
      <feedback format="markdown"><text><![CDATA[কোনো কী না থাকলে তবেই `get()` দেয় 0। নইলে এটি এ পর্যন্ত গোনা সংখ্যাটি দেয়।]]></text></feedback>
    </answer>
    <answer fraction="100" format="markdown"><text><![CDATA[`{'red': 3, 'green': 2}`]]></text></answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`{'red': 3}`]]></text>
      <feedback format="markdown"><text><![CDATA[`get()` কোনো কী যোগ করে না, কিন্তু অ্যাসাইনমেন্টটি করে।]]></text></feedback>
    </answer>
    <hint format="markdown"><text>প্রতিটি ইটারেশনে ডিকশনারি বদলানোর আগে অ্যাসাইনমেন্টের ডান পাশের হিসাব করো।</text></hint>
  </question>

  <question type="coderunner">
    <name><text>dictionaries-code-1</text></name>
    <questiontext format="markdown"><text>একটি ক্লাস পিকনিকের জায়গা ঠিক করতে ভোট দিচ্ছে। এক লাইনে স্পেস দিয়ে আলাদা করা ভোটগুলো ইনপুট নাও। জায়গাগুলো প্রথমবার যে ক্রমে এসেছে, সেই ক্রমে প্রতিটি জায়গা ও তার ভোটের সংখ্যা আলাদা আলাদা লাইনে প্রিন্ট করো।</text></questiontext>
    <generalfeedback format="markdown"><text>ডিকশনারি প্রতিটি জায়গার জন্য একটি করে গণনা রাখে, আর তার কী-গুলো কোন ক্রমে যোগ হয়েছে তা মনে রাখে।</text></generalfeedback>
    <coderunnertype>python3</coderunnertype>
    <answer>counts = {}
for place in input().split():
    counts[place] = counts.get(place, 0) + 1
for place in counts:
    print(place, counts[place])</answer>
    <testcases>
      <testcase useasexample="1">
        <stdin><text>Sajek Jaflong Sajek</text></stdin>
        <expected><text>Sajek 2
Jaflong 1</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>Kuakata</text></stdin>
        <expected><text>Kuakata 1</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>Ratargul Ratargul Ratargul</text></stdin>
        <expected><text>Ratargul 3</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>Teknaf Bandarban Madhabpur Bandarban Teknaf Bandarban</text></stdin>
        <expected><text>Teknaf 2
Bandarban 3
Madhabpur 1</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>Hatiya Bhola</text></stdin>
        <expected><text>Hatiya 1
Bhola 1</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>কোনো জায়গার নাম প্রথমবার এলে কী হওয়া দরকার? তার পরে প্রতিবার কী হওয়া দরকার?</text></hint>
  </question>
</quiz>
