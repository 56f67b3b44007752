<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/Python Basics/For Loops and range</text></category>
  </question>

  <question type="multichoice">
    <name><text>for-1</text></name>
    <questiontext format="markdown"><text><![CDATA[Which numbers does `range(2, 11, 3)` give?]]></text></questiontext>
    <generalfeedback format="markdown"><text>The range starts at 2 and adds 3 each time. The next number after 8 would be 11, which is the stop value, so it is left out.</text></generalfeedback>
    <single>true</single>
    <answer fraction="0" format="markdown"><text>2, 5, 8, 11</text>
      <feedback format="markdown"><text>A range never includes its stop value.</text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text>3, 6, 9</text>
      <feedback format="markdown"><text>The first argument is the start value. The step is the third argument.</text></feedback>
    </answer>
    <answer fraction="100" format="markdown"><text>2, 5, 8</text></answer>
    <answer fraction="0" format="markdown"><text>2, 11, 3</text>
      <feedback format="markdown"><text>The arguments are the start, the stop and the step. They are not the items.</text></feedback>
    </answer>
  </question>

  <question type="shortanswer">
    <name><text>for-2</text></name>
    <questiontext format="markdown"><text><![CDATA[What does this program print?

```python
for letter in "padma":
    if letter == "a":
        continue
    print(letter, end="")
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`continue` skips the `print()` call for each `a`, and the loop goes on with the next letter. `end=""` keeps the other letters on one line: `pdm`.]]></text></generalfeedback>
    <usecase>1</usecase>
    <answer fraction="100"><text>pdm</text></answer>
    <answer fraction="0"><text>p</text>
      <feedback format="markdown"><text><![CDATA[`continue` skips the rest of one iteration. It does not end the loop.]]></text></feedback>
    </answer>
    <answer fraction="0"><text>padma</text>
      <feedback format="markdown"><text><![CDATA[`print()` is not reached in the iterations where `continue` runs.]]></text></feedback>
    </answer>
    <hint format="markdown"><text>Take the letters one at a time. For each, note which lines of the body run.</text></hint>
  </question>

  <question type="numerical">
    <name><text>for-3</text></name>
    <questiontext format="markdown"><text><![CDATA[What number does this program print?

```python
claps = 0
for team in range(3):
    for player in range(1, 5):
        claps += 1
print(claps)
```]]></text></questiontext>
    <generalfeedback format="markdown"><text>The outer loop has 3 iterations. In each one, the inner loop has 4 iterations. The inner body runs 3 times 4, or 12, times.</text></generalfeedback>
    <answer fraction="100"><text>12</text><tolerance>0</tolerance></answer>
    <answer fraction="0"><text>15</text><tolerance>0</tolerance>
      <feedback format="markdown"><text><![CDATA[`range(1, 5)` does not include 5.]]></text></feedback>
    </answer>
    <answer fraction="0"><text>7</text><tolerance>0</tolerance>
      <feedback format="markdown"><text>The inner loop runs in full in every outer iteration, so the counts are multiplied.</text></feedback>
    </answer>
  </question>

  <question type="cloze">
    <name><text>for-4</text></name>
    <questiontext format="markdown"><text><![CDATA[Fill in the gaps so that the program prints `1`, `2` and `3`, and then leaves the loop.

```python
for page {1:SHORTANSWER_C:=in} range(1, 100):
    if page == 4:
        {1:MULTICHOICE:=break~continue#That skips page 4 but goes on with page 5.~stop#Python has no such statement.}
    print(page)
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[The keyword `in` goes between the loop variable and the sequence. `break` ends the loop immediately, before 4 is printed.]]></text></generalfeedback>
  </question>

  <question type="matching">
    <name><text>for-5</text></name>
    <questiontext format="markdown"><text>Match each range to the numbers that it gives.</text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[A range starts at 0 unless a start is given, and it never includes its stop value. It counts down only with a negative step, so `range(3, 1)` is empty.]]></text></generalfeedback>
    <subquestion format="markdown"><text><![CDATA[`range(3)`]]></text><answer><text>0, 1, 2</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`range(1, 3)`]]></text><answer><text>1, 2</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`range(1, 4)`]]></text><answer><text>1, 2, 3</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`range(3, 0, -1)`]]></text><answer><text>3, 2, 1</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`range(3, 1)`]]></text><answer><text>No numbers</text></answer></subquestion>
    <hint format="markdown"><text>Work each one out on paper before you look at the choices.</text></hint>
  </question>

  <question type="coderunner">
    <name><text>for-code-1</text></name>
    <questiontext format="markdown"><text>Read a whole number `n` that is 0 or more. Print the sum of all the odd numbers from 1 to `n`. Include `n` itself if it is odd.</text></questiontext>
    <generalfeedback format="markdown"><text>`range` leaves out its stop value, so the stop must be one more than `n`. A step of 2 visits only the odd numbers.</text></generalfeedback>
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
    <hint format="markdown"><text>Write down the numbers that your loop visits when `n` is odd. Is the last one there?</text></hint>
  </question>

  <question type="coderunner">
    <name><text>for-code-2</text></name>
    <questiontext format="markdown"><text>Read a number of rows from 1 to 9. Print a staircase of digits, as in the examples. Each row counts from 1 up to the number of that row, with no spaces.</text></questiontext>
    <generalfeedback format="markdown"><text>The outer loop chooses the row, and the inner loop prints its digits. The line ends only after the inner loop.</text></generalfeedback>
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
    <hint format="markdown"><text>First write code that prints just one row. What changes from one row to the next?</text></hint>
  </question>
</quiz>
