<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/Python Basics/Errors and Debugging</text></category>
  </question>

  <question type="matching">
    <name><text>errors-1</text></name>
    <questiontext format="markdown"><text>Choose the error that each expression raises.</text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`+` cannot combine a string and an integer, which is a `TypeError`. `int()` accepts strings, but these have unsuitable content, which is a `ValueError`. `%` and `//` both divide, so a zero on the right raises a `ZeroDivisionError`.]]></text></generalfeedback>
    <subquestion format="markdown"><text><![CDATA[`"Age: " + 16`]]></text><answer><text>TypeError</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`7 + "1"`]]></text><answer><text>TypeError</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`int("six")`]]></text><answer><text>ValueError</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`int("2 kg")`]]></text><answer><text>ValueError</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`9 % 0`]]></text><answer><text>ZeroDivisionError</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`5 // (3 - 3)`]]></text><answer><text>ZeroDivisionError</text></answer></subquestion>
  </question>

  <question type="ordering">
    <name><text>errors-2</text></name>
    <questiontext format="markdown"><text><![CDATA[A statement in the middle of a `try` block raises an exception, and there is a matching `except` block. Put what happens in order.]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[The `try` block runs until the exception. Python then skips the rest of that block, runs the matching `except` block and carries on below. It never goes back to finish the `try` block.]]></text></generalfeedback>
    <layouttype>VERTICAL</layouttype>
    <selecttype>ALL</selecttype>
    <gradingtype>ALL_OR_NOTHING</gradingtype>
    <answer fraction="1" format="markdown"><text><![CDATA[The statements at the top of the `try` block run normally.]]></text></answer>
    <answer fraction="2" format="markdown"><text>An exception is raised.</text></answer>
    <answer fraction="3" format="markdown"><text><![CDATA[Python skips the rest of the `try` block.]]></text></answer>
    <answer fraction="4" format="markdown"><text><![CDATA[The `except` block runs.]]></text></answer>
    <answer fraction="5" format="markdown"><text>The program goes on with the code below both blocks.</text></answer>
  </question>

  <question type="shortanswer">
    <name><text>errors-3</text></name>
    <questiontext format="markdown"><text><![CDATA[What does this program print?

```python
try:
    print("A", end="")
    share = 10 / 0
    print("B", end="")
except ZeroDivisionError:
    print("C", end="")
print("D")
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`A` is printed, and then the division raises an exception. Python skips `B` and runs the `except` block, which prints `C`. The program goes on and prints `D`.]]></text></generalfeedback>
    <usecase>1</usecase>
    <answer fraction="100"><text>ACD</text></answer>
    <answer fraction="0"><text>ACBD</text>
      <feedback format="markdown"><text><![CDATA[Python does not go back to finish the `try` block.]]></text></feedback>
    </answer>
    <answer fraction="0"><text>CD</text>
      <feedback format="markdown"><text><![CDATA[The first `print()` call has already run when the exception is raised.]]></text></feedback>
    </answer>
    <answer fraction="0"><text>AC</text>
      <feedback format="markdown"><text>The exception was handled, so the program goes on.</text></feedback>
    </answer>
    <hint format="markdown"><text>Number the lines in the order in which Python reaches them.</text></hint>
  </question>

  <question type="multichoice">
    <name><text>errors-4</text></name>
    <questiontext format="markdown"><text>Which of these statements about errors are correct? Choose all that are.</text></questiontext>
    <generalfeedback format="markdown"><text>A logic error gives a wrong result with no message. A traceback shows where the exception happened, but its cause may be earlier.</text></generalfeedback>
    <single>false</single>
    <answer fraction="50" format="markdown"><text>A program can give a wrong result without any error message.</text></answer>
    <answer fraction="50" format="markdown"><text>The real mistake can be on an earlier line than the one in the traceback.</text></answer>
    <answer fraction="-50" format="markdown"><text>The lines above a syntax error run before Python stops.</text>
      <feedback format="markdown"><text>Python checks the syntax of the whole file first, so no line runs.</text></feedback>
    </answer>
    <answer fraction="-50" format="markdown"><text><![CDATA[An `except` line without an error name is the best way to find bugs.]]></text>
      <feedback format="markdown"><text>It catches every exception, so it can hide bugs.</text></feedback>
    </answer>
  </question>

  <question type="multichoice">
    <name><text>errors-5</text></name>
    <questiontext format="markdown"><text><![CDATA[This program should show the distance around a field that is 30 metres long and 20 metres wide. What is wrong with it?

```python
length = 30
width = 20
print(2 * length + width)
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[The program runs with no message but prints 80 instead of 100, so it has a logic error. It needs `2 * (length + width)`.]]></text></generalfeedback>
    <single>true</single>
    <answer fraction="0" format="markdown"><text>It has a syntax error.</text>
      <feedback format="markdown"><text>The code follows all the writing rules, and it runs.</text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text><![CDATA[It raises a `TypeError`.]]></text>
      <feedback format="markdown"><text>Both values are integers, so the arithmetic works.</text></feedback>
    </answer>
    <answer fraction="100" format="markdown"><text>It has a logic error.</text></answer>
    <answer fraction="0" format="markdown"><text>Nothing is wrong.</text>
      <feedback format="markdown"><text>No message appears, but it prints 80 and the distance is 100.</text></feedback>
    </answer>
    <hint format="markdown"><text>Work out the distance on paper. Then go through the code as Python would.</text></hint>
  </question>

  <question type="multichoice">
    <name><text>errors-6</text></name>
    <questiontext format="markdown"><text><![CDATA[Think about what happens when a program goes wrong.

i. A misspelt variable name can raise a `NameError`.
ii. Reading a missing dictionary key with square brackets raises an `IndexError`.
iii. An `IndentationError` is a kind of syntax error.

Which of the statements are correct?]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[A misspelt name cannot be found, which is a `NameError`. A missing key raises a `KeyError`, not an `IndexError`. An `IndentationError` is a syntax error caused by wrong spaces. Statements i and iii are correct.]]></text></generalfeedback>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answer fraction="0" format="markdown"><text>i and ii</text>
      <feedback format="markdown"><text><![CDATA[Statement ii is wrong: a missing key raises a `KeyError`. Statement iii is correct: wrong spaces break the writing rules of Python.]]></text></feedback>
    </answer>
    <answer fraction="100" format="markdown"><text>i and iii</text></answer>
    <answer fraction="0" format="markdown"><text>ii and iii</text>
      <feedback format="markdown"><text><![CDATA[Statement i is correct: Python cannot find the misspelt name. Statement ii is wrong: a missing key raises a `KeyError`.]]></text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text>i, ii and iii</text>
      <feedback format="markdown"><text><![CDATA[Statement ii is wrong: a missing key raises a `KeyError`.]]></text></feedback>
    </answer>
  </question>

  <question type="coderunner">
    <name><text>errors-code-1</text></name>
    <questiontext format="markdown"><text>The function `coldest(temperatures)` should return the lowest number in a list that is not empty. It has two logic errors. Find them and fix them.</text></questiontext>
    <generalfeedback format="markdown"><text>The search must start from a value that is in the list, and the loop must reach the last element.</text></generalfeedback>
    <coderunnertype>python3</coderunnertype>
    <answerpreload><![CDATA[def coldest(temperatures):
    lowest = 0
    for i in range(len(temperatures) - 1):
        if temperatures[i] < lowest:
            lowest = temperatures[i]
    return lowest]]></answerpreload>
    <answer><![CDATA[def coldest(temperatures):
    lowest = temperatures[0]
    for i in range(len(temperatures)):
        if temperatures[i] < lowest:
            lowest = temperatures[i]
    return lowest]]></answer>
    <testcases>
      <testcase useasexample="1">
        <testcode><text>print(coldest([14, 9, 17]))</text></testcode>
        <expected><text>9</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <testcode><text>print(coldest([5, -2, 3]))</text></testcode>
        <expected><text>-2</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>print(coldest([21]))</text></testcode>
        <expected><text>21</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>print(coldest([12, 11, 8]))</text></testcode>
        <expected><text>8</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>print(coldest([-4, -1, -7]))</text></testcode>
        <expected><text>-7</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>print(coldest([6, 130, 250]))</text></testcode>
        <expected><text>6</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>print(coldest([300, 280]))</text></testcode>
        <expected><text>280</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>Trace the first example. Does `lowest` ever change?</text></hint>
    <hint format="markdown"><text>Which indexes does the loop visit in a list of three numbers?</text></hint>
  </question>
</quiz>
