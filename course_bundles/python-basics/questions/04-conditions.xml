<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/Python Basics/Comparisons and Decisions</text></category>
  </question>

  <question type="multichoice">
    <name><text>conditions-1</text></name>
    <questiontext format="markdown"><text><![CDATA[What does this program print?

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
    <generalfeedback format="markdown"><text><![CDATA[An `if` statement runs only the first branch whose condition is true. `speed > 40` is true, so `label` becomes `"steady"` and the other branches are skipped.]]></text></generalfeedback>
    <single>true</single>
    <answer fraction="0" format="markdown"><text><![CDATA[`fast`]]></text>
      <feedback format="markdown"><text><![CDATA[`speed > 70` is true, but Python never checks it, because an earlier condition was true.]]></text></feedback>
    </answer>
    <answer fraction="100" format="markdown"><text><![CDATA[`steady`]]></text></answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`slow`]]></text>
      <feedback format="markdown"><text><![CDATA[The `else` branch runs only when every condition is false.]]></text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`steady fast`]]></text>
      <feedback format="markdown"><text><![CDATA[Only one branch runs, and `label` holds one value at a time.]]></text></feedback>
    </answer>
    <hint format="markdown"><text>Put your finger on the first line and move it only to the lines that Python really reaches.</text></hint>
  </question>

  <question type="multichoice">
    <name><text>conditions-2</text></name>
    <questiontext format="markdown"><text><![CDATA[A program has run `wickets = 4`. Which of these expressions give `True`? Choose all that do.]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`>=` includes equality. `or` needs only one true side, and `wickets != 5` is true. `wickets > 9` is false, so `not` turns it into `True`.]]></text></generalfeedback>
    <single>false</single>
    <answer fraction="33.33333" format="markdown"><text><![CDATA[`wickets >= 4`]]></text></answer>
    <answer fraction="33.33333" format="markdown"><text><![CDATA[`wickets < 2 or wickets != 5`]]></text></answer>
    <answer fraction="33.33333" format="markdown"><text><![CDATA[`not wickets > 9`]]></text></answer>
    <answer fraction="-50" format="markdown"><text><![CDATA[`wickets == "4"`]]></text>
      <feedback format="markdown"><text>A string is never equal to an integer.</text></feedback>
    </answer>
    <answer fraction="-50" format="markdown"><text><![CDATA[`wickets > 0 and wickets < 4`]]></text>
      <feedback format="markdown"><text><![CDATA[4 is not less than 4, and `and` needs both sides to be true.]]></text></feedback>
    </answer>
  </question>

  <question type="ordering">
    <name><text>conditions-3</text></name>
    <questiontext format="markdown"><text><![CDATA[Put the lines in order. The program must print `Take an umbrella` when `rain` is over 10, and `Enjoy the sun` otherwise.]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`rain` needs a value before the condition reads it. The block for a true condition comes straight after the `if` line. `else` and its block come last.]]></text></generalfeedback>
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
    <questiontext format="markdown"><text><![CDATA[Every `if` statement must have an `else` branch.]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[The `else` branch is optional. Without it, Python just moves on when the condition is false.]]></text></generalfeedback>
    <answer fraction="0"><text>true</text>
      <feedback format="markdown"><text><![CDATA[An `if` statement can stand alone.]]></text></feedback>
    </answer>
    <answer fraction="100"><text>false</text></answer>
  </question>

  <question type="multichoice">
    <name><text>conditions-5</text></name>
    <questiontext format="markdown"><text><![CDATA[Look at this program.

```python
fruit = "guava"
if fruit == "mango" or "lychee":
    print("Summer fruit")
```

i. The program prints `Summer fruit`.
ii. The string `"lychee"` counts as true.
iii. The condition compares `fruit` with both strings.

Which of the statements are correct?]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[The right side of `or` is just the string `"lychee"`, which counts as true, so the block runs for any fruit. A second comparison would need `fruit == "lychee"`. Statements i and ii are correct.]]></text></generalfeedback>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answer fraction="100" format="markdown"><text>i and ii</text></answer>
    <answer fraction="0" format="markdown"><text>i and iii</text>
      <feedback format="markdown"><text><![CDATA[Statement ii is correct: every string except the empty string counts as true. Statement iii is wrong: `fruit` is compared only with `"mango"`.]]></text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text>ii and iii</text>
      <feedback format="markdown"><text><![CDATA[Statement i is correct: the right side of `or` counts as true, so the block runs. Statement iii is wrong: `fruit` is compared only with `"mango"`.]]></text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text>i, ii and iii</text>
      <feedback format="markdown"><text><![CDATA[Statement iii is wrong: `fruit` is compared only with `"mango"`.]]></text></feedback>
    </answer>
    <hint format="markdown"><text><![CDATA[Copy out the left side and the right side of the `or` separately.]]></text></hint>
  </question>

  <question type="shortanswer">
    <name><text>conditions-6</text></name>
    <questiontext format="markdown"><text>Which operator checks whether two values are different? Type only the operator.</text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`!=` gives `True` when two values are different, so `3 != 4` is `True`.]]></text></generalfeedback>
    <usecase>1</usecase>
    <answer fraction="100"><text>!=</text></answer>
    <answer fraction="0"><text>==</text>
      <feedback format="markdown"><text><![CDATA[`==` checks whether two values are equal.]]></text></feedback>
    </answer>
    <answer fraction="0"><text>=!</text>
      <feedback format="markdown"><text>The two signs go the other way round.</text></feedback>
    </answer>
  </question>

  <question type="coderunner">
    <name><text>conditions-code-1</text></name>
    <questiontext format="markdown"><text>Read a mark from 0 to 100 and print its grade. A mark of 80 or more is `A+`. A mark from 70 to 79 is `A`. A mark from 33 to 69 is `Pass`. Any lower mark is `Fail`.</text></questiontext>
    <generalfeedback format="markdown"><text>The tests go from the highest grade down, so each one needs only its lower limit. Each limit belongs to the higher grade.</text></generalfeedback>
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
    <hint format="markdown"><text>Try your program on the marks that are exactly at the edge of a grade.</text></hint>
  </question>

  <question type="coderunner">
    <name><text>conditions-code-2</text></name>
    <questiontext format="markdown"><text>A triangle can be made from three sticks only if each stick is shorter than the other two together. Read three whole-number lengths, one on each line. Print `Yes` if they make a triangle, and `No` if they do not.</text></questiontext>
    <generalfeedback format="markdown"><text>All three comparisons must be true together. A stick that equals the other two together makes a flat line, not a triangle.</text></generalfeedback>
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
    <hint format="markdown"><text>The longest stick can be the first, the second or the third.</text></hint>
  </question>
</quiz>
