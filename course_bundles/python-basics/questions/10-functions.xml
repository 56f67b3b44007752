<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/Python Basics/Functions and Scope</text></category>
  </question>

  <question type="multichoice">
    <name><text>functions-1</text></name>
    <questiontext format="markdown"><text><![CDATA[What does this program print?

```python
def area(side):
    side * side


print(area(3))
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[The body calculates a product and does nothing with it. A function that ends without a `return` statement returns `None`.]]></text></generalfeedback>
    <single>true</single>
    <answer fraction="0" format="markdown"><text><![CDATA[`9`]]></text>
      <feedback format="markdown"><text><![CDATA[The product is calculated, but no `return` statement sends it back.]]></text></feedback>
    </answer>
    <answer fraction="100" format="markdown"><text><![CDATA[`None`]]></text></answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`3`]]></text>
      <feedback format="markdown"><text>A function does not send its argument back by itself.</text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`area(3)`]]></text>
      <feedback format="markdown"><text>The call has no quotes around it, so Python runs it.</text></feedback>
    </answer>
  </question>

  <question type="ordering">
    <name><text>functions-2</text></name>
    <questiontext format="markdown"><text><![CDATA[Put the lines in order so that the program prints `120`.]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[The definition must run before the call. In the body, `minutes` needs a value before it is returned. `journey` needs a value before it is printed.]]></text></generalfeedback>
    <layouttype>VERTICAL</layouttype>
    <selecttype>ALL</selecttype>
    <gradingtype>ALL_OR_NOTHING</gradingtype>
    <answer fraction="1" format="markdown"><text><![CDATA[`def to_minutes(hours):`]]></text></answer>
    <answer fraction="2" format="markdown"><text><![CDATA[`    minutes = hours * 60`]]></text></answer>
    <answer fraction="3" format="markdown"><text><![CDATA[`    return minutes`]]></text></answer>
    <answer fraction="4" format="markdown"><text><![CDATA[`journey = to_minutes(2)`]]></text></answer>
    <answer fraction="5" format="markdown"><text><![CDATA[`print(journey)`]]></text></answer>
    <hint format="markdown"><text>For each line, list the names that it reads. Where does each of those names get its value?</text></hint>
  </question>

  <question type="matching">
    <name><text>functions-3</text></name>
    <questiontext format="markdown"><text>Match each term to its meaning.</text></questiontext>
    <generalfeedback format="markdown"><text>A definition names parameters, and a call gives arguments for them. A default value fills in for a missing argument. The return value goes back to the caller. Scope says where a variable can be used.</text></generalfeedback>
    <subquestion format="markdown"><text>Parameter</text><answer><text>A variable named in the parentheses of a definition</text></answer></subquestion>
    <subquestion format="markdown"><text>Argument</text><answer><text>A value given in a call</text></answer></subquestion>
    <subquestion format="markdown"><text>Return value</text><answer><text>What is sent back to the calling code</text></answer></subquestion>
    <subquestion format="markdown"><text>Default value</text><answer><text>What is used when a call leaves something out</text></answer></subquestion>
    <subquestion format="markdown"><text>Scope</text><answer><text>The part of a program where a variable can be used</text></answer></subquestion>
  </question>

  <question type="shortanswer">
    <name><text>functions-4</text></name>
    <questiontext format="markdown"><text>Which keyword lets a function assign to a variable that was created outside all functions?</text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[A statement such as `global score` lets the function assign to the global variable `score`. Without it, the assignment creates a local variable.]]></text></generalfeedback>
    <usecase>1</usecase>
    <answer fraction="100"><text>global</text></answer>
    <answer fraction="0"><text>return</text>
      <feedback format="markdown"><text><![CDATA[`return` sends a value back. It does not assign to a variable.]]></text></feedback>
    </answer>
  </question>

  <question type="numerical">
    <name><text>functions-5</text></name>
    <questiontext format="markdown"><text><![CDATA[What number does this program print?

```python
bonus = 5


def score(points, times=2):
    bonus = 1
    return points * times + bonus


print(score(10) + bonus)
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`times` gets its default value 2 and the local `bonus` is 1, so the call returns 21. The global `bonus` is still 5, and 21 + 5 is 26.]]></text></generalfeedback>
    <answer fraction="100"><text>26</text><tolerance>0</tolerance></answer>
    <answer fraction="0"><text>22</text><tolerance>0</tolerance>
      <feedback format="markdown"><text><![CDATA[The assignment in the function creates a local `bonus`. The global one is still 5.]]></text></feedback>
    </answer>
    <answer fraction="0"><text>30</text><tolerance>0</tolerance>
      <feedback format="markdown"><text><![CDATA[Inside the function, `bonus` is the local variable, which is 1.]]></text></feedback>
    </answer>
    <hint format="markdown"><text>Keep two tables of variables: one for the call, and one for the rest of the program.</text></hint>
  </question>

  <question type="essay">
    <name><text>functions-6</text></name>
    <questiontext format="markdown"><text>Explain the difference between a function that prints its result and a function that returns its result.</text></questiontext>
    <generalfeedback format="markdown"><text>A good answer says that printing is for the person reading the screen, while a returned value can be used by the program.</text></generalfeedback>
    <graderinfo format="markdown"><text><![CDATA[Printing only shows the value on the screen. Returning sends the value back to the calling code, which can store it or calculate with it. A function that only prints gives back `None`.]]></text></graderinfo>
  </question>

  <question type="coderunner">
    <name><text>functions-code-1</text></name>
    <questiontext format="markdown"><text>Write a function `fare(km)` that returns a rickshaw fare in taka. Any ride of up to 2 km costs 30 taka. Each further km costs 15 taka. The distance is a whole number of at least 1.</text></questiontext>
    <generalfeedback format="markdown"><text>Short rides have one fixed fare. Longer rides pay extra only for the distance beyond 2 km. The function returns the fare and prints nothing.</text></generalfeedback>
    <coderunnertype>python3</coderunnertype>
    <answerpreload>def fare(km):
    pass</answerpreload>
    <answer><![CDATA[def fare(km):
    if km <= 2:
        return 30
    return 30 + (km - 2) * 15]]></answer>
    <testcases>
      <testcase useasexample="1">
        <testcode><text>print(fare(2))</text></testcode>
        <expected><text>30</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <testcode><text>print(fare(5))</text></testcode>
        <expected><text>75</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>print(fare(1))</text></testcode>
        <expected><text>30</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>print(fare(3))</text></testcode>
        <expected><text>45</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>print(fare(20))</text></testcode>
        <expected><text>300</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>print(fare(4) + fare(6))</text></testcode>
        <expected><text>150</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>The test prints the result itself. What must your function do with the fare?</text></hint>
  </question>

  <question type="coderunner">
    <name><text>functions-code-2</text></name>
    <questiontext format="markdown"><text>Write a function `longest_dry_spell(rain)`. The list `rain` holds the rainfall of each day. Return the greatest number of days in a row that had a rainfall of `0`.</text></questiontext>
    <generalfeedback format="markdown"><text>One counter follows the current dry spell and starts again after rain. Another keeps the best so far, and is checked every day so that a spell at the end counts.</text></generalfeedback>
    <coderunnertype>python3</coderunnertype>
    <answerpreload>def longest_dry_spell(rain):
    pass</answerpreload>
    <answer><![CDATA[def longest_dry_spell(rain):
    longest = 0
    current = 0
    for amount in rain:
        if amount == 0:
            current += 1
        else:
            current = 0
        if current > longest:
            longest = current
    return longest]]></answer>
    <testcases>
      <testcase useasexample="1">
        <testcode><text>print(longest_dry_spell([0, 0, 5, 0, 12]))</text></testcode>
        <expected><text>2</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <testcode><text>print(longest_dry_spell([3, 8]))</text></testcode>
        <expected><text>0</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>print(longest_dry_spell([]))</text></testcode>
        <expected><text>0</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>print(longest_dry_spell([0]))</text></testcode>
        <expected><text>1</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>print(longest_dry_spell([0, 4, 0, 0, 0]))</text></testcode>
        <expected><text>3</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>print(longest_dry_spell([1, 0, 0, 2, 0, 0, 9]))</text></testcode>
        <expected><text>2</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>Go through the days by hand. Which two numbers do you keep in your head?</text></hint>
    <hint format="markdown"><text>What happens in your code when the longest spell is at the very end?</text></hint>
  </question>
</quiz>
