<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/Python Basics/Dictionaries</text></category>
  </question>

  <question type="numerical">
    <name><text>dictionaries-1</text></name>
    <questiontext format="markdown"><text><![CDATA[What number does this program print?

```python
shop = {"dal": 3, "oil": 5}
shop["dal"] = 8
shop["tea"] = 1
print(len(shop) + shop["dal"])
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[The value under `"dal"` is replaced by 8, and `"tea"` adds a new pair. There are 3 pairs, and 3 + 8 is 11.]]></text></generalfeedback>
    <answer fraction="100"><text>11</text><tolerance>0</tolerance></answer>
    <answer fraction="0"><text>12</text><tolerance>0</tolerance>
      <feedback format="markdown"><text>Assigning to an existing key does not add a second pair.</text></feedback>
    </answer>
    <answer fraction="0"><text>6</text><tolerance>0</tolerance>
      <feedback format="markdown"><text>Assigning to an existing key replaces its value.</text></feedback>
    </answer>
    <hint format="markdown"><text>Write out the whole dictionary after each line.</text></hint>
  </question>

  <question type="multichoice">
    <name><text>dictionaries-2</text></name>
    <questiontext format="markdown"><text><![CDATA[A program has run `ages = {"Rina": 15, "Omar": 17}`. Which of these cause a `KeyError`? Choose all that do.]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[Reading a missing key with square brackets causes a `KeyError`. `0` is looked up as a key and not as a position, and `"rina"` is not the same key as `"Rina"`.]]></text></generalfeedback>
    <single>false</single>
    <answer fraction="50" format="markdown"><text><![CDATA[`ages[0]`]]></text></answer>
    <answer fraction="50" format="markdown"><text><![CDATA[`ages["rina"]`]]></text></answer>
    <answer fraction="-33.33333" format="markdown"><text><![CDATA[`ages.get("Tuli")`]]></text>
      <feedback format="markdown"><text><![CDATA[`get()` gives `None` for a missing key.]]></text></feedback>
    </answer>
    <answer fraction="-33.33333" format="markdown"><text><![CDATA[`ages["Tuli"] = 16`]]></text>
      <feedback format="markdown"><text>Assigning to a new key adds a pair.</text></feedback>
    </answer>
    <answer fraction="-33.33333" format="markdown"><text><![CDATA[`"Tuli" in ages`]]></text>
      <feedback format="markdown"><text><![CDATA[`in` just gives `False` for a missing key.]]></text></feedback>
    </answer>
  </question>

  <question type="cloze">
    <name><text>dictionaries-3</text></name>
    <questiontext format="markdown"><text><![CDATA[A `for` loop over a dictionary gives its {1:MULTICHOICE:=keys~values#A method call is needed to loop over the values.~positions#A dictionary does not find data by position.}. To get each pair as a tuple, call the method named {1:SHORTANSWER_C:=items~=items()}.]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[Looping over a dictionary gives the keys. The `items()` method gives each key and its value as a tuple.]]></text></generalfeedback>
  </question>

  <question type="truefalse">
    <name><text>dictionaries-4</text></name>
    <questiontext format="markdown"><text>Two different keys in one dictionary can have the same value.</text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[Each key appears only once, but values can repeat, as in `{"pen": 10, "ruler": 10}`.]]></text></generalfeedback>
    <answer fraction="100"><text>true</text></answer>
    <answer fraction="0"><text>false</text>
      <feedback format="markdown"><text>Only the keys must be different from each other.</text></feedback>
    </answer>
  </question>

  <question type="multichoice">
    <name><text>dictionaries-5</text></name>
    <questiontext format="markdown"><text><![CDATA[What does this program print?

```python
votes = {"red": 2}
for colour in ["green", "red", "green"]:
    votes[colour] = votes.get(colour, 0) + 1
print(votes)
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`"green"` is new, so its count starts at 0 and grows twice. `"red"` grows from 2 to 3. `"red"` was added first, so it is shown first.]]></text></generalfeedback>
    <single>true</single>
    <answer fraction="0" format="markdown"><text><![CDATA[`{'green': 2, 'red': 3}`]]></text>
      <feedback format="markdown"><text>A dictionary keeps its keys in the order in which they were added. It does not sort them.</text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`{'red': 1, 'green': 1}`]]></text>
      <feedback format="markdown"><text><![CDATA[`get()` gives 0 only for a missing key. Otherwise it gives the count so far.]]></text></feedback>
    </answer>
    <answer fraction="100" format="markdown"><text><![CDATA[`{'red': 3, 'green': 2}`]]></text></answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`{'red': 3}`]]></text>
      <feedback format="markdown"><text><![CDATA[`get()` adds no key, but the assignment does.]]></text></feedback>
    </answer>
    <hint format="markdown"><text>In each iteration, work out the right side of the assignment before you change the dictionary.</text></hint>
  </question>

  <question type="coderunner">
    <name><text>dictionaries-code-1</text></name>
    <questiontext format="markdown"><text>A class votes for a picnic spot. Read one line of votes separated by spaces. Print each place and its number of votes on a line of its own, in the order in which the places first appear.</text></questiontext>
    <generalfeedback format="markdown"><text>A dictionary keeps one count for each place, and it remembers the order in which its keys were added.</text></generalfeedback>
    <coderunnertype>python3</coderunnertype>
    <answer>counts = {}
for place in input().split():
    counts[place] = counts.get(place, 0) + 1
for place in counts:
    print(place, counts[place])</answer>
    <testcases>
      <testcase useasexample="1">
        <stdin><text>Sajek Jaflong Sajek</text></stdin>
        <expected><text>Sajek 2
Jaflong 1</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>Kuakata</text></stdin>
        <expected><text>Kuakata 1</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>Ratargul Ratargul Ratargul</text></stdin>
        <expected><text>Ratargul 3</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>Teknaf Bandarban Madhabpur Bandarban Teknaf Bandarban</text></stdin>
        <expected><text>Teknaf 2
Bandarban 3
Madhabpur 1</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>Hatiya Bhola</text></stdin>
        <expected><text>Hatiya 1
Bhola 1</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>What must happen the first time that a place is seen? What must happen every later time?</text></hint>
  </question>
</quiz>
