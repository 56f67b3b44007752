<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/Python Basics/Arithmetic, Input and Conversion</text></category>
  </question>

  <question type="multichoice">
    <name><text>arithmetic-1</text></name>
    <questiontext format="markdown"><text><![CDATA[What does this program print?

```python
print(23 // 4, 23 % 4)
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[Four goes into 23 five whole times, so `23 // 4` is `5`. That uses up 20, so the remainder `23 % 4` is `3`.]]></text></generalfeedback>
    <single>true</single>
    <answer fraction="0" format="markdown"><text><![CDATA[`5.75 3`]]></text>
      <feedback format="markdown"><text><![CDATA[`/` would give 5.75, but `//` rounds the answer down to a whole number.]]></text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`6 3`]]></text>
      <feedback format="markdown"><text>Floor division rounds down, not to the nearest number.</text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`5 0.92`]]></text>
      <feedback format="markdown"><text><![CDATA[`%` gives the remainder. It does not calculate a percentage.]]></text></feedback>
    </answer>
    <answer fraction="100" format="markdown"><text><![CDATA[`5 3`]]></text></answer>
    <hint format="markdown"><text>Read what each of the two operators does, then work out each argument by itself.</text></hint>
  </question>

  <question type="numerical">
    <name><text>arithmetic-2</text></name>
    <questiontext format="markdown"><text><![CDATA[What is the value of `average` after this code runs? Give it to two decimal places.

```python
average = (12 + 15 + 20) / 3
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[The parentheses are calculated first and give 47. Dividing 47 by 3 with `/` gives a float, about 15.67.]]></text></generalfeedback>
    <answer fraction="100"><text>15.67</text><tolerance>0.01</tolerance></answer>
    <answer fraction="0"><text>15</text><tolerance>0</tolerance>
      <feedback format="markdown"><text><![CDATA[`/` keeps the decimal part. It is `//` that rounds down.]]></text></feedback>
    </answer>
    <answer fraction="0"><text>33.67</text><tolerance>0</tolerance>
      <feedback format="markdown"><text>The parentheses make Python add all three numbers before it divides.</text></feedback>
    </answer>
  </question>

  <question type="numerical">
    <name><text>arithmetic-3</text></name>
    <questiontext format="markdown"><text><![CDATA[What is the value of `result` after this code runs? Give it to two decimal places.

```python
result = 5 + 2 ** 3 / 6
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[The power comes first: `2 ** 3` is 8. The division comes next and gives about 1.33. Adding 5 gives about 6.33.]]></text></generalfeedback>
    <answer fraction="100"><text>6.33</text><tolerance>0.01</tolerance></answer>
    <answer fraction="0"><text>2.17</text><tolerance>0</tolerance>
      <feedback format="markdown"><text>Python divides before it adds.</text></feedback>
    </answer>
    <answer fraction="0"><text>6</text><tolerance>0</tolerance>
      <feedback format="markdown"><text><![CDATA[`2 ** 3` is a power, not a multiplication, and `/` keeps the decimal part.]]></text></feedback>
    </answer>
    <hint format="markdown"><text>Add parentheses to show which operator Python applies first, and which next.</text></hint>
    <hint format="markdown"><text>Do one operation at a time, and write the shorter expression after each.</text></hint>
  </question>

  <question type="matching">
    <name><text>arithmetic-4</text></name>
    <questiontext format="markdown"><text>Match each expression to its result.</text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`int()` drops the decimal part of a float, but it cannot read a string with a decimal point. `float()` gives a float and `str()` gives a string. `+` joins two strings.]]></text></generalfeedback>
    <subquestion format="markdown"><text><![CDATA[`int(8.7)`]]></text><answer><text>The integer 8</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`float("8")`]]></text><answer><text>The float 8.0</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`str(8)`]]></text><answer><text>The string "8"</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`"8" + "8"`]]></text><answer><text>The string "88"</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`int("8.7")`]]></text><answer><text>A ValueError</text></answer></subquestion>
  </question>

  <question type="multichoice">
    <name><text>arithmetic-5</text></name>
    <questiontext format="markdown"><text><![CDATA[A program runs `age = input()`. The user types 15 and presses Enter.

i. `age` refers to a string.
ii. `age + age` gives `30`.
iii. `int(age) + 1` gives `16`.

Which of the statements are correct?]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`input()` always gives a string, so `age + age` is `"1515"`. After conversion with `int()`, the value can be used in arithmetic. Statements i and iii are correct.]]></text></generalfeedback>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answer fraction="0" format="markdown"><text>i and ii</text>
      <feedback format="markdown"><text><![CDATA[Statement ii is wrong: `+` joins two strings, which gives `"1515"`. Statement iii is correct: `int(age)` converts the string to the integer 15.]]></text></feedback>
    </answer>
    <answer fraction="100" format="markdown"><text>i and iii</text></answer>
    <answer fraction="0" format="markdown"><text>ii and iii</text>
      <feedback format="markdown"><text><![CDATA[Statement i is correct: `input()` always gives a string. Statement ii is wrong: `+` joins two strings, which gives `"1515"`.]]></text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text>i, ii and iii</text>
      <feedback format="markdown"><text><![CDATA[Statement ii is wrong: `+` joins two strings, which gives `"1515"`.]]></text></feedback>
    </answer>
  </question>

  <question type="ordering">
    <name><text>arithmetic-6</text></name>
    <questiontext format="markdown"><text><![CDATA[Python runs `cost = int(input()) * 25`. Put what happens in order.]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`int()` needs the text from `input()`, and the multiplication needs the number from `int()`. The assignment happens once the whole right side has a value.]]></text></generalfeedback>
    <layouttype>VERTICAL</layouttype>
    <selecttype>ALL</selecttype>
    <gradingtype>ALL_OR_NOTHING</gradingtype>
    <answer fraction="1" format="markdown"><text>The user types a line and presses Enter.</text></answer>
    <answer fraction="2" format="markdown"><text>The text is converted to an integer.</text></answer>
    <answer fraction="3" format="markdown"><text>The number is multiplied by 25.</text></answer>
    <answer fraction="4" format="markdown"><text><![CDATA[The result is assigned to `cost`.]]></text></answer>
  </question>

  <question type="coderunner">
    <name><text>arithmetic-code-1</text></name>
    <questiontext format="markdown"><text>Eggs are sold by the hali, which is 4 eggs. One hali costs 45 taka, and each egg left over costs 12 taka. Read a number of eggs and print the total cost. Print only the number.</text></questiontext>
    <generalfeedback format="markdown"><text>Floor division counts the whole halis, and the remainder counts the eggs left over.</text></generalfeedback>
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
    <hint format="markdown"><text>Work out the cost of 9 eggs on paper. Which two smaller numbers did you need first?</text></hint>
  </question>
</quiz>
