<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/Python Basics/While Loops</text></category>
  </question>

  <question type="numerical">
    <name><text>while-1</text></name>
    <questiontext format="markdown"><text><![CDATA[What number does this program print?

```python
height = 3
while height < 20:
    height = height * 2
print(height)
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`height` goes 3, 6, 12, 24. The check `24 < 20` is false, so the loop ends and 24 is printed.]]></text></generalfeedback>
    <answer fraction="100"><text>24</text><tolerance>0</tolerance></answer>
    <answer fraction="0"><text>12</text><tolerance>0</tolerance>
      <feedback format="markdown"><text>12 is less than 20, so the body runs once more.</text></feedback>
    </answer>
    <answer fraction="0"><text>20</text><tolerance>0</tolerance>
      <feedback format="markdown"><text>The loop does not stop at the limit. The body always doubles the whole value.</text></feedback>
    </answer>
    <hint format="markdown"><text><![CDATA[Make a table with a row for each check of the condition. Write the value of `height` in each row.]]></text></hint>
  </question>

  <question type="cloze">
    <name><text>while-2</text></name>
    <questiontext format="markdown"><text>A variable that builds up a result during a loop is called a(n) {1:SHORTANSWER:=accumulator}. Its starting assignment belongs {1:MULTICHOICE:=before the loop~inside the loop body#That would erase the result in every iteration.~after the loop#The body would read the variable before it has a value.}.</text></questiontext>
    <generalfeedback format="markdown"><text>An accumulator builds up a result. It gets its starting value once, before the loop. Inside the body, that assignment would erase the result in every iteration.</text></generalfeedback>
  </question>

  <question type="ordering">
    <name><text>while-3</text></name>
    <questiontext format="markdown"><text><![CDATA[Put the lines in order so that the program prints `3`, `2`, `1` and `Start`, each on its own line.]]></text></questiontext>
    <generalfeedback format="markdown"><text>The counter gets its value before the loop. The body prints before it subtracts, or the output would begin with 2. The last line is outside the loop, so it runs once.</text></generalfeedback>
    <layouttype>VERTICAL</layouttype>
    <selecttype>ALL</selecttype>
    <gradingtype>ALL_OR_NOTHING</gradingtype>
    <answer fraction="1" format="markdown"><text><![CDATA[`seconds = 3`]]></text></answer>
    <answer fraction="2" format="markdown"><text><![CDATA[`while seconds > 0:`]]></text></answer>
    <answer fraction="3" format="markdown"><text><![CDATA[`    print(seconds)`]]></text></answer>
    <answer fraction="4" format="markdown"><text><![CDATA[`    seconds -= 1`]]></text></answer>
    <answer fraction="5" format="markdown"><text><![CDATA[`print("Start")`]]></text></answer>
    <hint format="markdown"><text>When you have an order, trace it by hand and compare your output with the output wanted.</text></hint>
  </question>

  <question type="truefalse">
    <name><text>while-4</text></name>
    <questiontext format="markdown"><text><![CDATA[It is possible for the body of a `while` loop to run zero times.]]></text></questiontext>
    <generalfeedback format="markdown"><text>The condition is checked before each iteration. When it is false at the start, the body never runs.</text></generalfeedback>
    <answer fraction="100"><text>true</text></answer>
    <answer fraction="0"><text>false</text>
      <feedback format="markdown"><text>Python checks the condition before the first iteration too.</text></feedback>
    </answer>
  </question>

  <question type="essay">
    <name><text>while-5</text></name>
    <questiontext format="markdown"><text><![CDATA[This program never ends. Explain why, and describe one change that fixes it.

```python
steps = 0
while steps != 7:
    steps += 2
print(steps)
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[A good answer shows that the counter jumps over 7, and gives a fix such as `steps < 7` or a step of 1.]]></text></generalfeedback>
    <graderinfo format="markdown"><text><![CDATA[`steps` takes only even values, so it jumps from 6 to 8 and never equals 7. The condition therefore never becomes false. Changing the condition to `steps < 7` makes the loop end.]]></text></graderinfo>
    <hint format="markdown"><text><![CDATA[Write down the first six values of `steps`.]]></text></hint>
  </question>

  <question type="coderunner">
    <name><text>while-code-1</text></name>
    <questiontext format="markdown"><text>Read prices in taka, one on each line, until the input is `0`. Then print how many prices there were and their total, as in the examples. The `0` is not a price.</text></questiontext>
    <generalfeedback format="markdown"><text>The first price is read before the loop and the next one at the end of the body, so the sentinel is never counted.</text></generalfeedback>
    <coderunnertype>python3</coderunnertype>
    <answer>count = 0
total = 0
price = int(input())
while price != 0:
    count += 1
    total += price
    price = int(input())
print("Items:", count)
print("Total:", total)</answer>
    <testcases>
      <testcase useasexample="1">
        <stdin><text>40
25
0</text></stdin>
        <expected><text>Items: 2
Total: 65</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>10
10
15
0</text></stdin>
        <expected><text>Items: 3
Total: 35</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>0</text></stdin>
        <expected><text>Items: 0
Total: 0</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>999
0</text></stdin>
        <expected><text>Items: 1
Total: 999</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>1
2
3
4
5
6
0</text></stdin>
        <expected><text>Items: 6
Total: 21</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>What should happen when the very first input is the sentinel?</text></hint>
  </question>

  <question type="coderunner">
    <name><text>while-code-2</text></name>
    <questiontext format="markdown"><text>Read a whole number that is 0 or more. Print the sum of its digits.</text></questiontext>
    <generalfeedback format="markdown"><text>The remainder after dividing by 10 is the last digit. Floor division by 10 removes that digit.</text></generalfeedback>
    <coderunnertype>python3</coderunnertype>
    <answer><![CDATA[number = int(input())
total = 0
while number > 0:
    total += number % 10
    number //= 10
print(total)]]></answer>
    <testcases>
      <testcase useasexample="1">
        <stdin><text>1971</text></stdin>
        <expected><text>18</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>52</text></stdin>
        <expected><text>7</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>0</text></stdin>
        <expected><text>0</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>7</text></stdin>
        <expected><text>7</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>1000</text></stdin>
        <expected><text>1</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>98765</text></stdin>
        <expected><text>35</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>Which arithmetic gives you just the last digit of 52? Which gives you the rest?</text></hint>
  </question>
</quiz>
