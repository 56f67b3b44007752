<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/Python Basics/Strings</text></category>
  </question>

  <question type="shortanswer">
    <name><text>strings-1</text></name>
    <questiontext format="markdown"><text><![CDATA[What does this program print?

```python
river = "Jamuna"
print(river[1:4])
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[Indexes start at 0. The slice takes indexes 1, 2 and 3 and stops before index 4, which gives `amu`.]]></text></generalfeedback>
    <usecase>1</usecase>
    <answer fraction="100"><text>amu</text></answer>
    <answer fraction="0"><text>amun</text>
      <feedback format="markdown"><text>A slice never includes the item at the stop index.</text></feedback>
    </answer>
    <answer fraction="0"><text>Jam</text>
      <feedback format="markdown"><text>The first character has index 0, not 1.</text></feedback>
    </answer>
    <answer fraction="0"><text>Jamu</text>
      <feedback format="markdown"><text>Indexes start at 0, and the stop index is left out.</text></feedback>
    </answer>
    <hint format="markdown"><text>Write the word out, and write the index under each letter.</text></hint>
  </question>

  <question type="multichoice">
    <name><text>strings-2</text></name>
    <questiontext format="markdown"><text><![CDATA[What does this program print?

```python
snack = "Muri"
snack.lower()
print(snack + "!" * 2)
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[A string method never changes the original string, so `snack` is still `"Muri"`. `"!" * 2` is `"!!"`, and `+` joins the two with no space.]]></text></generalfeedback>
    <single>true</single>
    <answer fraction="100" format="markdown"><text><![CDATA[`Muri!!`]]></text></answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`muri!!`]]></text>
      <feedback format="markdown"><text><![CDATA[`lower()` gives a copy. The copy was not assigned, so `snack` is unchanged.]]></text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`Muri!Muri!`]]></text>
      <feedback format="markdown"><text><![CDATA[`*` is applied before `+`, so only `"!"` is repeated.]]></text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`Muri !!`]]></text>
      <feedback format="markdown"><text>Concatenation does not add a space.</text></feedback>
    </answer>
  </question>

  <question type="matching">
    <name><text>strings-3</text></name>
    <questiontext format="markdown"><text><![CDATA[A program has run `town = "Bogura"`. Choose what happens with each piece of code.]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[A negative index counts from the end, and a slice may go past the end, so both give strings. `len()` gives 6 and `find()` gives -1. The last index is 5, so `town[6]` causes an `IndexError`. Joining a string and a number causes a `TypeError`.]]></text></generalfeedback>
    <subquestion format="markdown"><text><![CDATA[`town[-1]`]]></text><answer><text>Gives a string</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`town[2:50]`]]></text><answer><text>Gives a string</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`len(town)`]]></text><answer><text>Gives an integer</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`town.find("z")`]]></text><answer><text>Gives an integer</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`town[6]`]]></text><answer><text>Causes an error</text></answer></subquestion>
    <subquestion format="markdown"><text><![CDATA[`town + 1`]]></text><answer><text>Causes an error</text></answer></subquestion>
  </question>

  <question type="multichoice">
    <name><text>strings-4</text></name>
    <questiontext format="markdown"><text><![CDATA[A program has run `dish = "hot rice"`.

i. `len(dish)` gives `7`.
ii. `dish[-1]` gives `"e"`.
iii. `"Rice" in dish` gives `False`.

Which of the statements are correct?]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[The space counts, so the length is 8. Index `-1` gives the last character. Searches are case-sensitive, so `"Rice"` is not found. Statements ii and iii are correct.]]></text></generalfeedback>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answer fraction="0" format="markdown"><text>i and ii</text>
      <feedback format="markdown"><text>Statement i is wrong: the space counts, so the length is 8. Statement iii is correct: searches are case-sensitive.</text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text>i and iii</text>
      <feedback format="markdown"><text><![CDATA[Statement i is wrong: the space counts, so the length is 8. Statement ii is correct: index `-1` gives the last character.]]></text></feedback>
    </answer>
    <answer fraction="100" format="markdown"><text>ii and iii</text></answer>
    <answer fraction="0" format="markdown"><text>i, ii and iii</text>
      <feedback format="markdown"><text>Statement i is wrong: the space counts, so the length is 8.</text></feedback>
    </answer>
  </question>

  <question type="truefalse">
    <name><text>strings-5</text></name>
    <questiontext format="markdown"><text><![CDATA[After `animal = "cat"`, the statement `animal[0] = "b"` changes the string to `"bat"`.]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[Strings are immutable. Assigning to one character causes a `TypeError`, and the string stays as it was.]]></text></generalfeedback>
    <answer fraction="0"><text>true</text>
      <feedback format="markdown"><text><![CDATA[A character of a string cannot be replaced. The statement causes a `TypeError`.]]></text></feedback>
    </answer>
    <answer fraction="100"><text>false</text></answer>
  </question>

  <question type="cloze">
    <name><text>strings-6</text></name>
    <questiontext format="markdown"><text><![CDATA[Fill in the method names so that the program prints `KHULNA` with no spaces around it.

```python
typed = "  khulna "
tidy = typed.{1:SHORTANSWER_C:=strip}()  # No spaces at the ends.
print(tidy.{1:SHORTANSWER_C:=upper}())
```]]></text></questiontext>
    <generalfeedback format="markdown"><text><![CDATA[`strip()` gives a copy without spaces at either end. `upper()` gives a copy in capital letters.]]></text></generalfeedback>
  </question>

  <question type="coderunner">
    <name><text>strings-code-1</text></name>
    <questiontext format="markdown"><text>A mobile number is valid if it has exactly 11 characters, starts with `01` and holds only digits. Read one line. Print `Valid` or `Invalid`.</text></questiontext>
    <generalfeedback format="markdown"><text>The number stays a string, because converting it to an integer would lose the first zero. All three rules must hold.</text></generalfeedback>
    <coderunnertype>python3</coderunnertype>
    <answer>number = input()
if len(number) == 11 and number[:2] == "01" and number.isdigit():
    print("Valid")
else:
    print("Invalid")</answer>
    <testcases>
      <testcase useasexample="1">
        <stdin><text>01000000000</text></stdin>
        <expected><text>Valid</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>0100</text></stdin>
        <expected><text>Invalid</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>02000000000</text></stdin>
        <expected><text>Invalid</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>010000000000</text></stdin>
        <expected><text>Invalid</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>01000-00000</text></stdin>
        <expected><text>Invalid</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>1</text></stdin>
        <expected><text>Invalid</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>01099999999</text></stdin>
        <expected><text>Valid</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>There are three separate rules. Make up an input that breaks only one of them, for each rule.</text></hint>
  </question>
</quiz>
