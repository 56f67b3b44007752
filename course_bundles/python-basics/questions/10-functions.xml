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
</quiz>
