<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/Python Basics/Values, Types and Variables</text></category>
  </question>

  <question type="matching">
    <name><text>values-1</text></name>
    <questiontext format="markdown"><text>Choose the type of each value.</text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[Anything inside quotes is a `str`, whatever it looks like. A number with a decimal point is a `float`, even `7.0`. A whole number with no point is an `int`. `False` without quotes is a `bool`.]]></text></generalfeedback>
    <subquestion format="markdown"><text><![CDATA[`-8`]]></text><answer><text>int</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`250`]]></text><answer><text>int</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`7.0`]]></text><answer><text>float</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`0.5`]]></text><answer><text>float</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`"3.5"`]]></text><answer><text>str</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`"True"`]]></text><answer><text>str</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`False`]]></text><answer><text>bool</text></answer></subquestion>
    <hint format="markdown"><text>Look at exactly how each one is written, character by character.</text></hint>
  </question>

  <question type="numerical">
    <name><text>values-2</text></name>
    <questiontext format="markdown"><text><![CDATA[What number does this program print?

```python
eggs = 6
basket = eggs
eggs = eggs + 5
print(basket + eggs)
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`basket` gets the value that `eggs` has at that moment, which is 6. Then `eggs` becomes 11 and `basket` stays 6. The sum is 17.]]></text></generalfeedback>
    <answer fraction="100"><text>17</text><tolerance>0</tolerance></answer>
    <answer fraction="0"><text>22</text><tolerance>0</tolerance>
      <feedback format="markdown"><text><![CDATA[`basket` does not change when `eggs` gets a new value.]]></text></feedback>
    </answer>
    <answer fraction="0"><text>12</text><tolerance>0</tolerance>
      <feedback format="markdown"><text><![CDATA[The third line gives `eggs` a new value before the sum is printed.]]></text></feedback>
    </answer>
    <hint format="markdown"><text>Draw a box for each variable. After each line, write what is in each box.</text></hint>
  </question>

  <question type="multichoice">
    <name><text>values-3</text></name>
    <questiontext format="markdown"><text>Which of these can be used as variable names? Choose all that can.</text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[A name can contain letters, digits and underscores, so `rice_price`, `team2` and `Total` are allowed. It cannot start with a digit, contain a space or be a keyword.]]></text></generalfeedback>
    <single>false</single>
    <answer fraction="33.33333" format="markdown"><text><![CDATA[`rice_price`]]></text></answer>
    <answer fraction="33.33333" format="markdown"><text><![CDATA[`team2`]]></text></answer>
    <answer fraction="33.33333" format="markdown"><text><![CDATA[`Total`]]></text></answer>
    <answer fraction="-33.33333" format="markdown"><text><![CDATA[`2nd_team`]]></text>
      <feedback format="markdown"><text>A variable name cannot start with a digit.</text></feedback>
    </answer>
    <answer fraction="-33.33333" format="markdown"><text><![CDATA[`rice price`]]></text>
      <feedback format="markdown"><text>A variable name cannot contain a space.</text></feedback>
    </answer>
    <answer fraction="-33.33333" format="markdown"><text><![CDATA[`class`]]></text>
      <feedback format="markdown"><text><![CDATA[`class` is a keyword, and a keyword cannot be a variable name.]]></text></feedback>
    </answer>
  </question>

  <question type="truefalse">
    <name><text>values-4</text></name>
    <questiontext format="markdown"><text>A variable that refers to an integer can later be assigned a string.</text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[A new assignment replaces the earlier value, and the new value may have a different type. `level = 3` can be followed by `level = "high"`.]]></text></generalfeedback>
    <answer fraction="100"><text>true</text></answer>
    <answer fraction="0"><text>false</text>
      <feedback format="markdown"><text>A Python variable is not tied to the type of its first value.</text></feedback>
    </answer>
  </question>

  <question type="ordering">
    <name><text>values-5</text></name>
    <questiontext format="markdown"><text><![CDATA[Put the lines in order so that the program prints `45`.]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`fare` must get a value before it is read. It must grow to 30 before `total` is calculated, because Python does not repeat an earlier calculation. `total` is printed last.]]></text></generalfeedback>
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
    <questiontext format="markdown"><text><![CDATA[In mathematics, x = x + 1 can never be true. Explain why `goals = goals + 1` makes sense in Python, and what Python does when it runs this line.]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[A good answer says that `=` assigns, that the right side is worked out first, and that the result replaces the old value.]]></text></generalfeedback>
    <graderinfo format="markdown"><text><![CDATA[In Python, `=` is an instruction to assign a value, not a claim that two sides are equal. Python first works out the right side with the old value of `goals`. It then gives the result to the name on the left. So `goals` increases by one.]]></text></graderinfo>
  </question>

  <question type="coderunner">
    <name><text>values-code-1</text></name>
    <questiontext format="markdown"><text>Read the name of a town, then the name of another town, each on its own line. Print the journey there on one line and the journey back on the next, as in the examples.</text></questiontext>
    <generalfeedback format="markdown"><text>Each name is kept in its own variable, so it can be printed twice in either order.</text></generalfeedback>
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
    <hint format="markdown"><text>Each name is needed twice, but it can be read only once. Where can you keep it?</text></hint>
  </question>
</quiz>
