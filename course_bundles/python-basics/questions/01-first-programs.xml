<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/Python Basics/First Programs</text></category>
  </question>

  <question type="multichoice">
    <name><text>first-1</text></name>
    <questiontext format="markdown"><text><![CDATA[What does this program print?

```python
print("4 + 5", 4 + 5)
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[The first argument is a string, so it is printed unchanged. The second has no quotes, so Python calculates `9`. `print()` puts one space between them.]]></text></generalfeedback>
    <single>true</single>
    <answer fraction="0" format="markdown"><text><![CDATA[`9 9`]]></text>
      <feedback format="markdown"><text>Python does not calculate a sum that is inside quotes.</text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`4 + 5 4 + 5`]]></text>
      <feedback format="markdown"><text>The second argument has no quotes, so Python calculates it.</text></feedback>
    </answer>
    <answer fraction="100" format="markdown"><text><![CDATA[`4 + 5 9`]]></text></answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`4 + 5, 9`]]></text>
      <feedback format="markdown"><text>The comma only separates the arguments. It is not printed.</text></feedback>
    </answer>
    <hint format="markdown"><text>Look at each argument by itself. What kind of value is it?</text></hint>
  </question>

  <question type="truefalse">
    <name><text>first-2</text></name>
    <questiontext format="markdown"><text><![CDATA[In `print("Room #4")`, the `#` sign starts a comment.]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[A `#` inside a string is ordinary text. The statement prints `Room #4`.]]></text></generalfeedback>
    <answer fraction="0"><text>true</text>
      <feedback format="markdown"><text><![CDATA[This `#` is between the quotes, so it belongs to the string.]]></text></feedback>
    </answer>
    <answer fraction="100"><text>false</text></answer>
  </question>

  <question type="shortanswer">
    <name><text>first-3</text></name>
    <questiontext format="markdown"><text>What is the name for a piece of data that is given to a function in a call? Write one word.</text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[An argument is a piece of data given to a function in a call. In `print("Tea", 10)` there are two arguments.]]></text></generalfeedback>
    <usecase>0</usecase>
    <answer fraction="100"><text>argument</text></answer>
    <answer fraction="100"><text>an argument</text></answer>
    <answer fraction="100"><text>arguments</text></answer>
    <answer fraction="0"><text>string</text>
      <feedback format="markdown"><text>A string is one kind of data. The question asks about any data given in a call.</text></feedback>
    </answer>
  </question>

  <question type="matching">
    <name><text>first-4</text></name>
    <questiontext format="markdown"><text>Match each term to its meaning.</text></questiontext>
    <generalfeedback format="markdown"><text>A program is made of statements, which must follow the rules of syntax. The interpreter runs the statements, skips the comments and shows the output.</text></generalfeedback>
    <subquestion format="markdown"><text>Statement</text><answer><text>One complete instruction</text></answer></subquestion>
    <subquestion format="markdown"><text>Interpreter</text><answer><text>The software that runs code</text></answer></subquestion>
    <subquestion format="markdown"><text>Comment</text><answer><text>A note for people who read the code</text></answer></subquestion>
    <subquestion format="markdown"><text>Syntax</text><answer><text>The rules for writing code</text></answer></subquestion>
    <subquestion format="markdown"><text>Output</text><answer><text>The information that a program shows</text></answer></subquestion>
  </question>

  <question type="cloze">
    <name><text>first-5</text></name>
    <questiontext format="markdown"><text><![CDATA[Fill in the gaps so that the program prints `16/12/1971 Victory Day` on one line.

```python
print(16, 12, 1971, {1:SHORTANSWER_C:=sep}="/", {1:SHORTANSWER_C:=end}=" ")
print("Victory Day")
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[The `sep` option replaces the space between arguments, here with `/`. The `end` option replaces the final new line, here with a space, so the next call continues on the same line.]]></text></generalfeedback>
    <hint format="markdown"><text>Write down what the two calls would print with no options at all. Which two things must change?</text></hint>
  </question>
</quiz>
