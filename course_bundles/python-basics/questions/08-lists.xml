<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/Python Basics/Lists and Tuples</text></category>
  </question>

  <question type="multichoice">
    <name><text>lists-1</text></name>
    <questiontext format="markdown"><text><![CDATA[What does this program print?

```python
mine = [5, 6]
yours = mine
yours.append(7)
mine[0] = 1
print(yours)
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`mine` and `yours` are two names for one list. That list gains a 7, and then its first item is replaced by 1.]]></text></generalfeedback>
    <single>true</single>
    <answer fraction="100" format="markdown"><text><![CDATA[`[1, 6, 7]`]]></text></answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`[5, 6, 7]`]]></text>
      <feedback format="markdown"><text><![CDATA[`yours = mine` does not copy the list, so a change through `mine` shows in `yours` too.]]></text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`[1, 6]`]]></text>
      <feedback format="markdown"><text><![CDATA[`append()` changed the same list, so the 7 is there too.]]></text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`[1, 5, 6, 7]`]]></text>
      <feedback format="markdown"><text>Assigning to an index replaces an item. It does not insert one.</text></feedback>
    </answer>
    <hint format="markdown"><text>Draw each list as a row of boxes, with an arrow from each name to its list.</text></hint>
    <hint format="markdown"><text>Update your drawing after every line.</text></hint>
  </question>

  <question type="multichoice">
    <name><text>lists-2</text></name>
    <questiontext format="markdown"><text><![CDATA[A program has run `point = (3, 9)`. Which of these statements run without an error? Choose all that do.]]></text></questiontext>
    <generalfeedback format="markdown"><text>Indexes, slices and unpacking only read a tuple, so they work. Items cannot be replaced or added, and there is no index 2.</text></generalfeedback>
    <single>false</single>
    <answer fraction="33.33333" format="markdown"><text><![CDATA[`print(point[-1])`]]></text></answer>
    <answer fraction="33.33333" format="markdown"><text><![CDATA[`x, y = point`]]></text></answer>
    <answer fraction="33.33333" format="markdown"><text><![CDATA[`print(point[:1])`]]></text></answer>
    <answer fraction="-33.33333" format="markdown"><text><![CDATA[`point[0] = 4`]]></text>
      <feedback format="markdown"><text>The items of a tuple cannot be replaced.</text></feedback>
    </answer>
    <answer fraction="-33.33333" format="markdown"><text><![CDATA[`point.append(4)`]]></text>
      <feedback format="markdown"><text>Items cannot be added to a tuple.</text></feedback>
    </answer>
    <answer fraction="-33.33333" format="markdown"><text><![CDATA[`print(point[2])`]]></text>
      <feedback format="markdown"><text>The last index of a tuple with two items is 1.</text></feedback>
    </answer>
  </question>

  <question type="matching">
    <name><text>lists-3</text></name>
    <questiontext format="markdown"><text><![CDATA[A program has run `marks = [70, 40, 90]`. Does each call change that list?]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`sort()`, `pop()` and `remove()` change the list itself. `sorted()` and `copy()` make a new list, and `max()` only reads the items.]]></text></generalfeedback>
    <subquestion format="markdown"><text><![CDATA[`marks.sort()`]]></text><answer><text>Changes the list</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`marks.pop()`]]></text><answer><text>Changes the list</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`marks.remove(40)`]]></text><answer><text>Changes the list</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`sorted(marks)`]]></text><answer><text>Leaves the list unchanged</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`marks.copy()`]]></text><answer><text>Leaves the list unchanged</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`max(marks)`]]></text><answer><text>Leaves the list unchanged</text></answer></subquestion>
  </question>

  <question type="shortanswer">
    <name><text>lists-4</text></name>
    <questiontext format="markdown"><text><![CDATA[Write one statement that uses a list method to add the number `11` to the end of the list `players`.]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`players.append(11)` adds one item to the end. It changes the list itself, so no assignment is needed.]]></text></generalfeedback>
    <usecase>1</usecase>
    <answer fraction="100"><text>players.append(11)</text></answer>
    <answer fraction="0"><text>players = players.append(11)</text>
      <feedback format="markdown"><text><![CDATA[`append()` gives back `None`, so this assignment loses the list.]]></text></feedback>
    </answer>
    <answer fraction="0"><text>players.add(11)</text>
      <feedback format="markdown"><text><![CDATA[A list has no `add()` method.]]></text></feedback>
    </answer>
  </question>

  <question type="multichoice">
    <name><text>lists-5</text></name>
    <questiontext format="markdown"><text><![CDATA[Look at this program.

```python
runs = [30, 12, 58]
last = runs.pop()
answer = runs.sort()
```

i. `last` ends as `58`.
ii. `runs` ends as `[12, 30]`.
iii. `answer` ends as `None`.

Which of the statements are correct?]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`pop()` removes 58 and gives it back. `sort()` puts the remaining items in order and gives back `None`. All three statements are correct.]]></text></generalfeedback>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answer fraction="0" format="markdown"><text>i and ii</text>
      <feedback format="markdown"><text><![CDATA[Statement iii is correct: `sort()` gives back `None`.]]></text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text>i and iii</text>
      <feedback format="markdown"><text><![CDATA[Statement ii is correct: `pop()` removed 58, and `sort()` ordered the rest.]]></text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text>ii and iii</text>
      <feedback format="markdown"><text><![CDATA[Statement i is correct: `pop()` gives back the last item.]]></text></feedback>
    </answer>
    <answer fraction="100" format="markdown"><text>i, ii and iii</text></answer>
    <hint format="markdown"><text>For each method call, ask two things: what happens to the list, and what is given back?</text></hint>
  </question>

  <question type="essay">
    <name><text>lists-6</text></name>
    <questiontext format="markdown"><text><![CDATA[Mitu writes `backup = prices` to keep a list safe. She then removes an item from `prices`, and finds that it has gone from `backup` too. Explain why, and say what she should write instead.]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[A good answer says that both names refer to one list, and makes a separate list with `copy()` or a slice.]]></text></generalfeedback>
    <graderinfo format="markdown"><text><![CDATA[The assignment does not copy the list. It makes `backup` an alias, so both names refer to the same list. A change to that list is visible through both names. She should write `backup = prices.copy()`, which makes a new list.]]></text></graderinfo>
  </question>

  <question type="coderunner">
    <name><text>lists-code-1</text></name>
    <questiontext format="markdown"><text>Read one line of whole numbers separated by spaces. Print a list of those numbers without repeats, in the order in which each first appears.</text></questiontext>
    <generalfeedback format="markdown"><text>A new list collects each number only if it is not there yet, which keeps the order of first appearance.</text></generalfeedback>
    <coderunnertype>python3</coderunnertype>
    <answerpreload>words = input().split()
</answerpreload>
    <answer>seen = []
for word in input().split():
    number = int(word)
    if number not in seen:
        seen.append(number)
print(seen)</answer>
    <testcases>
      <testcase useasexample="1">
        <stdin><text>4 7 4 2 7</text></stdin>
        <expected><text>[4, 7, 2]</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>5 6</text></stdin>
        <expected><text>[5, 6]</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>8</text></stdin>
        <expected><text>[8]</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>3 3 3 3</text></stdin>
        <expected><text>[3]</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>9 -1 0 -1 9 10</text></stdin>
        <expected><text>[9, -1, 0, 10]</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>Go through the first example by hand. What do you check before you write a number down?</text></hint>
  </question>
</quiz>
