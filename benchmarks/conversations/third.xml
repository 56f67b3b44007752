<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/Python for Everybody</text></category>
  </question>

  <question type="truefalse">
    <name><text>r01</text></name>
    <questiontext format="plain_text"><text>'Sylhet'[4:20] stops the program with an IndexError</text></questiontext>
    <answer fraction="0" format="plain_text"><text>true</text></answer>
    <answer fraction="100" format="plain_text"><text>false</text></answer>
    <hint format="plain_text"><text>Indexing and slicing have separate sections in chapter 6. Read both.</text></hint>
  </question>

  <question type="essay">
    <name><text>r02</text></name>
    <questiontext format="plain_text"><text>Explain what short-circuit evaluation means.</text></questiontext>
    <graderinfo format="plain_text"><text>Python evaluates a logical expression from left to right and stops as soon as the overall value is known. If the left side of and is False, or the left side of or is True, the right side is never evaluated.</text></graderinfo>
  </question>

  <question type="multichoice">
    <name><text>r03</text></name>
    <questiontext format="plain_text"><text><![CDATA[The >>> that you see in interactive mode is called the]]></text></questiontext>
    <single>true</single>
    <answer fraction="0" format="plain_text"><text>cursor</text></answer>
    <answer fraction="100" format="plain_text"><text>prompt</text></answer>
    <answer fraction="0" format="plain_text"><text>header</text></answer>
    <answer fraction="0" format="plain_text"><text>script</text></answer>
  </question>

  <question type="truefalse">
    <name><text>r04</text></name>
    <questiontext format="plain_text"><text>The write method of a file handle adds a newline at the end by itself, like print does.</text></questiontext>
    <generalfeedback format="plain_text"><text>You must add the newline yourself.</text></generalfeedback>
    <answer fraction="0" format="plain_text"><text>true</text></answer>
    <answer fraction="100" format="plain_text"><text>false</text></answer>
  </question>

  <question type="matching">
    <name><text>r05</text></name>
    <questiontext format="plain_text"><text>Conversions - connect left to right</text></questiontext>
    <subquestion format="plain_text"><text>int(4.99)</text><answer><text>4</text></answer></subquestion>
    <subquestion format="plain_text"><text>float('4')</text><answer><text>4.0</text></answer></subquestion>
    <subquestion format="plain_text"><text>str(4) + '1'</text><answer><text>'41'</text></answer></subquestion>
    <subquestion format="plain_text"><text>int('4') + 1</text><answer><text>5</text></answer></subquestion>
    <subquestion format="plain_text"><text>list('4')</text><answer><text>['4']</text></answer></subquestion>
  </question>

  <question type="numerical">
    <name><text>r06</text></name>
    <questiontext format="plain_text"><text>prices = {'egg': 12, 'milk': 45, 'tea': 8}. We then do prices['tea'] = 10 and prices['bun'] = 15. Find sum(prices.values())</text></questiontext>
    <answer fraction="100" format="plain_text"><text>82</text><tolerance>0</tolerance></answer>
  </question>

  <question type="shortanswer">
    <name><text>r07</text></name>
    <questiontext format="plain_text"><text>Which built-in function lists the methods available for an object?</text></questiontext>
    <usecase>0</usecase>
    <answer fraction="100" format="plain_text"><text>dir</text></answer>
    <answer fraction="100" format="plain_text"><text>dir()</text></answer>
    <hint format="plain_text"><text>Three letters: the start of the word directory.</text></hint>
  </question>

  <question type="multichoice">
    <name><text>r08</text></name>
    <questiontext format="markdown"><text><![CDATA[`d = {'x': 5, 'y': 1}` and `p = sorted([(v, k) for k, v in d.items()])`

i. p is a list of tuples
ii. p[0] is (5, 'x')
iii. d is unchanged

Select the true ones.]]></text></questiontext>
    <generalfeedback format="plain_text"><text>The smaller value sorts first.</text></generalfeedback>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answer fraction="0" format="plain_text"><text>i and ii</text></answer>
    <answer fraction="100" format="plain_text"><text>i and iii</text></answer>
    <answer fraction="0" format="plain_text"><text>ii and iii</text></answer>
    <answer fraction="0" format="plain_text"><text>i, ii and iii</text></answer>
  </question>

  <question type="multichoice">
    <name><text>r09</text></name>
    <questiontext format="html"><text><![CDATA[<p>Pick the output.</p><pre>t = [7, 2, 5]
t = t.sort()
print(t)</pre>]]></text></questiontext>
    <single>true</single>
    <answer fraction="0" format="plain_text"><text>[2, 5, 7]</text></answer>
    <answer fraction="0" format="plain_text"><text>[7, 2, 5]</text></answer>
    <answer fraction="0" format="plain_text"><text>[7, 5, 2]</text></answer>
    <answer fraction="100" format="plain_text"><text>None</text></answer>
    <hint format="plain_text"><text>You will not see any list on the screen at all.</text></hint>
  </question>

  <question type="numerical">
    <name><text>r10</text></name>
    <questiontext format="plain_text"><text><![CDATA[A file has these three lines, each ending in a newline:
cat
horse
ox
What is len(fhand.read()) just after opening it?]]></text></questiontext>
    <answer fraction="100" format="plain_text"><text>13</text><tolerance>0</tolerance></answer>
  </question>

  <question type="matching">
    <name><text>r11</text></name>
    <questiontext format="plain_text"><text><![CDATA[city = 'Rajshahi'
Match each call to the result.]]></text></questiontext>
    <subquestion format="plain_text"><text>city.count('a')</text><answer><text>2</text></answer></subquestion>
    <subquestion format="plain_text"><text>city.find('s')</text><answer><text>3</text></answer></subquestion>
    <subquestion format="plain_text"><text>len(city)</text><answer><text>8</text></answer></subquestion>
    <subquestion format="plain_text"><text>city.find('a')</text><answer><text>1</text></answer></subquestion>
    <hint format="plain_text"><text>Copy the word into boxes, one letter in each.</text></hint>
  </question>

  <question type="cloze">
    <name><text>r12</text></name>
    <questiontext format="markdown"><text><![CDATA[Complete the backwards traversal.

```python
i = len(word) - {1:NUMERICAL:=1:0}
while i >= {1:NUMERICAL:=0:0}:
    print(word[i])
    i = i - 1
```]]></text></questiontext>
    <hint format="plain_text"><text>Test your version on a two-letter word.</text></hint>
  </question>

  <question type="cloze">
    <name><text>r13</text></name>
    <questiontext format="plain_text"><text>The program as the programmer typed it is the {1:SHORTANSWER:=source} code. To examine it and analyse its structure is to {1:SHORTANSWER:=parse} it.</text></questiontext>
  </question>

  <question type="truefalse">
    <name><text>r14</text></name>
    <questiontext format="markdown"><text>The expression `-3 ** 2 == 9` evaluates to True.</text></questiontext>
    <answer fraction="0" format="plain_text"><text>true</text></answer>
    <answer fraction="100" format="plain_text"><text>false</text></answer>
  </question>

  <question type="ordering">
    <name><text>r15</text></name>
    <questiontext format="plain_text"><text>Start with x = 2. In which order must these run so that x ends up as 22?</text></questiontext>
    <layouttype>VERTICAL</layouttype>
    <selecttype>ALL</selecttype>
    <gradingtype>ALL_OR_NOTHING</gradingtype>
    <answer fraction="1" format="plain_text"><text>x = x + 3</text></answer>
    <answer fraction="2" format="plain_text"><text>x = x * x</text></answer>
    <answer fraction="3" format="plain_text"><text>x = x - 14</text></answer>
    <answer fraction="4" format="plain_text"><text>x = x * 2</text></answer>
  </question>

  <question type="essay">
    <name><text>r16</text></name>
    <questiontext format="plain_text"><text><![CDATA[This is meant to change bat to cat but gives a TypeError. Why? Show a way that works.

word = 'bat'
word[0] = 'c']]></text></questiontext>
    <graderinfo format="plain_text"><text>Strings are immutable, so a character cannot be assigned to. Build a new string instead: word = 'c' + word[1:]</text></graderinfo>
  </question>

  <question type="shortanswer">
    <name><text>r17</text></name>
    <questiontext format="plain_text"><text>Joining two strings end to end is called ________ (one word)</text></questiontext>
    <usecase>0</usecase>
    <answer fraction="100" format="plain_text"><text>concatenation</text></answer>
    <answer fraction="100" format="plain_text"><text>concatenate</text></answer>
    <answer fraction="100" format="plain_text"><text>concatenating</text></answer>
  </question>

  <question type="multichoice">
    <name><text>r18</text></name>
    <questiontext format="plain_text"><text><![CDATA[Look at the stem and answer.

a = 17
b = a // 5
a = a % 5

i. b is 3
ii. a is 2
iii. a * b is 6

Which are right at the end?]]></text></questiontext>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answer fraction="0" format="plain_text"><text>i and ii</text></answer>
    <answer fraction="0" format="plain_text"><text>i and iii</text></answer>
    <answer fraction="0" format="plain_text"><text>ii and iii</text></answer>
    <answer fraction="100" format="plain_text"><text>i, ii and iii</text></answer>
  </question>

  <question type="ordering">
    <name><text>r19</text></name>
    <questiontext format="plain_text"><text>What happens when a function is called? Put the events in order.</text></questiontext>
    <layouttype>VERTICAL</layouttype>
    <selecttype>ALL</selecttype>
    <gradingtype>ALL_OR_NOTHING</gradingtype>
    <answer fraction="1" format="plain_text"><text>The arguments are evaluated</text></answer>
    <answer fraction="2" format="plain_text"><text>The values are assigned to the parameters</text></answer>
    <answer fraction="3" format="plain_text"><text>The statements in the body run</text></answer>
    <answer fraction="4" format="plain_text"><text>Execution goes back to where the call was made</text></answer>
  </question>

  <question type="ordering">
    <name><text>r20</text></name>
    <questiontext format="plain_text"><text>Drag the lines into place. The program asks for Celsius and shows Fahrenheit.</text></questiontext>
    <layouttype>VERTICAL</layouttype>
    <selecttype>ALL</selecttype>
    <gradingtype>ALL_OR_NOTHING</gradingtype>
    <answer fraction="1" format="plain_text"><text>inp = input('Celsius? ')</text></answer>
    <answer fraction="2" format="plain_text"><text>cel = float(inp)</text></answer>
    <answer fraction="3" format="plain_text"><text>scaled = cel * 9 / 5</text></answer>
    <answer fraction="4" format="plain_text"><text>fahr = scaled + 32</text></answer>
    <answer fraction="5" format="plain_text"><text>print(fahr)</text></answer>
  </question>

  <question type="matching">
    <name><text>r21</text></name>
    <questiontext format="plain_text"><text>Column A has the building blocks of programs. Find the meaning in column B.</text></questiontext>
    <subquestion format="plain_text"><text>sequential execution</text><answer><text>one statement after another</text></answer></subquestion>
    <subquestion format="plain_text"><text>conditional execution</text><answer><text>check something, then run or skip</text></answer></subquestion>
    <subquestion format="plain_text"><text>repeated execution</text><answer><text>do the same statements many times</text></answer></subquestion>
    <subquestion format="plain_text"><text>reuse</text><answer><text>write once, name it, use it again</text></answer></subquestion>
  </question>

  <question type="matching">
    <name><text>r22</text></name>
    <questiontext format="plain_text"><text>t is a list of numbers. Does the line change t itself, or leave t as it was?</text></questiontext>
    <subquestion format="plain_text"><text>t.reverse()</text><answer><text>changes t</text></answer></subquestion>
    <subquestion format="plain_text"><text>t + [5]</text><answer><text>leaves t alone</text></answer></subquestion>
    <subquestion format="plain_text"><text>t[0] = t[0] + 1</text><answer><text>changes t</text></answer></subquestion>
    <subquestion format="plain_text"><text>t[1:]</text><answer><text>leaves t alone</text></answer></subquestion>
    <subquestion format="plain_text"><text>t.extend([5])</text><answer><text>changes t</text></answer></subquestion>
  </question>

  <question type="multichoice">
    <name><text>r23</text></name>
    <questiontext format="plain_text"><text>Our book names four things to try when hunting a hard bug. Two of them are below. Which?</text></questiontext>
    <single>false</single>
    <answer fraction="50" format="plain_text"><text>reading</text></answer>
    <answer fraction="-33.33333" format="plain_text"><text>reinstalling</text></answer>
    <answer fraction="50" format="plain_text"><text>retreating</text></answer>
    <answer fraction="-33.33333" format="plain_text"><text>restarting</text></answer>
    <answer fraction="-33.33333" format="plain_text"><text>renaming</text></answer>
    <hint format="plain_text"><text>See the Debugging section at the end of chapter 1.</text></hint>
  </question>

  <question type="shortanswer">
    <name><text>r24</text></name>
    <questiontext format="plain_text"><text>A variable used in a loop to add up a running result. Give the glossary term.</text></questiontext>
    <usecase>0</usecase>
    <answer fraction="100" format="plain_text"><text>accumulator</text></answer>
    <answer fraction="100" format="plain_text"><text>an accumulator</text></answer>
  </question>

  <question type="multichoice">
    <name><text>r25</text></name>
    <questiontext format="markdown"><text>We want the list `[1, 2, 1, 2]`. Mark the expressions that produce it.</text></questiontext>
    <single>false</single>
    <answer fraction="50" format="plain_text"><text>[1, 2] * 2</text></answer>
    <answer fraction="-33.33333" format="plain_text"><text>[1, 2] + 2</text></answer>
    <answer fraction="50" format="plain_text"><text>[1, 2] + [1, 2]</text></answer>
    <answer fraction="-33.33333" format="plain_text"><text>[[1, 2], [1, 2]]</text></answer>
    <answer fraction="-33.33333" format="plain_text"><text>list('1212')</text></answer>
  </question>

  <question type="cloze">
    <name><text>r26</text></name>
    <questiontext format="plain_text"><text>A comment is {1:MULTICHOICE:printed~=ignored~checked} by the interpreter and runs to the end of the {1:SHORTANSWER:=line}.</text></questiontext>
  </question>

  <question type="ordering">
    <name><text>r27</text></name>
    <questiontext format="plain_text"><text>Put these tuples in the order sorted() would give.</text></questiontext>
    <layouttype>VERTICAL</layouttype>
    <selecttype>ALL</selecttype>
    <gradingtype>ALL_OR_NOTHING</gradingtype>
    <answer fraction="1" format="plain_text"><text>(0, 50)</text></answer>
    <answer fraction="2" format="plain_text"><text>(1, 2)</text></answer>
    <answer fraction="3" format="plain_text"><text>(1, 2, 0)</text></answer>
    <answer fraction="4" format="plain_text"><text>(1, 10)</text></answer>
    <answer fraction="5" format="plain_text"><text>(3,)</text></answer>
  </question>

  <question type="matching">
    <name><text>r28</text></name>
    <questiontext format="plain_text"><text>Runs fine / gives an error - decide for each line</text></questiontext>
    <subquestion format="plain_text"><text>'ha' * 3</text><answer><text>runs fine</text></answer></subquestion>
    <subquestion format="plain_text"><text>'ha' - 'a'</text><answer><text>error</text></answer></subquestion>
    <subquestion format="plain_text"><text>len(250)</text><answer><text>error</text></answer></subquestion>
    <subquestion format="plain_text"><text>int(' 8 ')</text><answer><text>runs fine</text></answer></subquestion>
    <subquestion format="plain_text"><text>float('1,000')</text><answer><text>error</text></answer></subquestion>
  </question>

  <question type="cloze">
    <name><text>r29</text></name>
    <questiontext format="plain_text"><text>Two lists with the same elements are {1:SHORTANSWER:=equivalent}; if they are in fact the same object they are also {1:SHORTANSWER:=identical}.</text></questiontext>
  </question>

  <question type="essay">
    <name><text>r30</text></name>
    <questiontext format="plain_text"><text>Why does a program need files at all when it already has variables? Write 2 or 3 lines.</text></questiontext>
    <graderinfo format="plain_text"><text>Variables live in main memory and are lost when the program ends or the power goes off. Files are kept in secondary memory, so the data persists and can be used in a later run or moved to another computer.</text></graderinfo>
  </question>

  <question type="multichoice">
    <name><text>r31</text></name>
    <questiontext format="plain_text"><text>Which of these are logical operators? (tick as many as needed)</text></questiontext>
    <single>false</single>
    <answer fraction="33.33333" format="plain_text"><text>and</text></answer>
    <answer fraction="-33.33333" format="plain_text"><text>if</text></answer>
    <answer fraction="33.33333" format="plain_text"><text>not</text></answer>
    <answer fraction="33.33333" format="plain_text"><text>or</text></answer>
    <answer fraction="-33.33333" format="plain_text"><text>else</text></answer>
    <answer fraction="-33.33333" format="plain_text"><text>xor</text></answer>
  </question>

  <question type="matching">
    <name><text>r32</text></name>
    <questiontext format="plain_text"><text>i starts at 10 each time. Does the loop stop or run for ever?</text></questiontext>
    <subquestion format="plain_text"><text><![CDATA[while i > 0: i = i - 3]]></text><answer><text>stops</text></answer></subquestion>
    <subquestion format="plain_text"><text>while i != 0: i = i - 3</text><answer><text>runs for ever</text></answer></subquestion>
    <subquestion format="plain_text"><text><![CDATA[while i < 5: i = i - 1]]></text><answer><text>stops</text></answer></subquestion>
    <subquestion format="plain_text"><text><![CDATA[while i > 5: i = i + 1]]></text><answer><text>runs for ever</text></answer></subquestion>
  </question>

  <question type="numerical">
    <name><text>r33</text></name>
    <questiontext format="html"><text><![CDATA[<p>Work it out by hand, no laptops.</p><pre>def f(a, b):
    return a * 3 - b

print(f(f(4, 5), 2))</pre>]]></text></questiontext>
    <answer fraction="100" format="plain_text"><text>19</text><tolerance>0</tolerance></answer>
    <hint format="plain_text"><text>Start with the inner call.</text></hint>
  </question>

  <question type="cloze">
    <name><text>r34</text></name>
    <questiontext format="plain_text"><text><![CDATA[Fill the blanks so it prints 12.0

{1:SHORTANSWER_C:=import} math
print(math.{1:SHORTANSWER_C:=sqrt}(144))]]></text></questiontext>
  </question>

  <question type="multichoice">
    <name><text>r35</text></name>
    <questiontext format="plain_text"><text>What list does [len(w) for w in 'ami bhat khai'.split()] make</text></questiontext>
    <single>true</single>
    <answer fraction="0" format="plain_text"><text>[13]</text></answer>
    <answer fraction="100" format="plain_text"><text>[3, 4, 4]</text></answer>
    <answer fraction="0" format="plain_text"><text>[4, 5, 4]</text></answer>
    <answer fraction="0" format="plain_text"><text>[1, 1, 1]</text></answer>
  </question>

  <question type="multichoice">
    <name><text>r36</text></name>
    <questiontext format="plain_text"><text>Why can't the numbers from random.random() be called truly random?</text></questiontext>
    <single>true</single>
    <answer fraction="0" format="plain_text"><text>They are always whole numbers</text></answer>
    <answer fraction="0" format="plain_text"><text>They are typed in by the user</text></answer>
    <answer fraction="100" format="plain_text"><text>They are calculated by a fixed algorithm</text></answer>
    <answer fraction="0" format="plain_text"><text>They never repeat</text></answer>
    <hint format="plain_text"><text>The computer only follows a set recipe to work them out.</text></hint>
  </question>

  <question type="numerical">
    <name><text>r37</text></name>
    <questiontext format="plain_text"><text>How many values belong to the type bool?</text></questiontext>
    <answer fraction="100" format="plain_text"><text>2</text><tolerance>0</tolerance></answer>
  </question>

  <question type="multichoice">
    <name><text>r38</text></name>
    <questiontext format="plain_text"><text><![CDATA[stock = {'pen': 12, 'khata': 0}
Which of these give 0 ?]]></text></questiontext>
    <single>false</single>
    <answer fraction="50" format="plain_text"><text>stock['khata']</text></answer>
    <answer fraction="-33.33333" format="plain_text"><text>stock.get('ink')</text></answer>
    <answer fraction="50" format="plain_text"><text>stock.get('ink', 0)</text></answer>
    <answer fraction="-33.33333" format="plain_text"><text>stock.get('pen', 0)</text></answer>
    <answer fraction="-33.33333" format="plain_text"><text>stock['ink']</text></answer>
  </question>

  <question type="matching">
    <name><text>r39</text></name>
    <questiontext format="plain_text"><text>Input device or output device?</text></questiontext>
    <subquestion format="plain_text"><text>keyboard</text><answer><text>input</text></answer></subquestion>
    <subquestion format="plain_text"><text>speaker</text><answer><text>output</text></answer></subquestion>
    <subquestion format="plain_text"><text>microphone</text><answer><text>input</text></answer></subquestion>
    <subquestion format="plain_text"><text>monitor</text><answer><text>output</text></answer></subquestion>
    <subquestion format="plain_text"><text>mouse</text><answer><text>input</text></answer></subquestion>
  </question>

  <question type="multichoice">
    <name><text>r40</text></name>
    <questiontext format="plain_text"><text>Choose everything that counts as a sequence in Python.</text></questiontext>
    <single>false</single>
    <answer fraction="33.33333" format="plain_text"><text>string</text></answer>
    <answer fraction="-50" format="plain_text"><text>float</text></answer>
    <answer fraction="33.33333" format="plain_text"><text>list</text></answer>
    <answer fraction="-50" format="plain_text"><text>boolean</text></answer>
    <answer fraction="33.33333" format="plain_text"><text>tuple</text></answer>
  </question>

  <question type="shortanswer">
    <name><text>r41</text></name>
    <questiontext format="markdown"><text><![CDATA[Give the output.

```python
class Bird:
    def call(self):
        return 'tweet'

class Crow(Bird):
    def fly(self):
        return 'flap'

print(Crow().call()[1:4])
```]]></text></questiontext>
    <usecase>1</usecase>
    <answer fraction="100" format="plain_text"><text>wee</text></answer>
  </question>

  <question type="multichoice">
    <name><text>r42</text></name>
    <questiontext format="plain_text"><text>def greet(name, times): has been defined. Which calls have the right number of arguments?</text></questiontext>
    <single>false</single>
    <answer fraction="50" format="plain_text"><text>greet('Oni', 2)</text></answer>
    <answer fraction="-33.33333" format="plain_text"><text>greet('Oni, 2')</text></answer>
    <answer fraction="-33.33333" format="plain_text"><text>greet()</text></answer>
    <answer fraction="50" format="plain_text"><text>greet('a' + 'b', len('xyz'))</text></answer>
    <answer fraction="-33.33333" format="plain_text"><text>greet('Oni', 2, 3)</text></answer>
  </question>

  <question type="matching">
    <name><text>r43</text></name>
    <questiontext format="plain_text"><text>Dictionary chapter glossary. Pair them up.</text></questiontext>
    <subquestion format="plain_text"><text>histogram</text><answer><text>a set of counters</text></answer></subquestion>
    <subquestion format="plain_text"><text>lookup</text><answer><text>taking a key and finding its value</text></answer></subquestion>
    <subquestion format="plain_text"><text>implementation</text><answer><text>a way of performing a computation</text></answer></subquestion>
    <subquestion format="plain_text"><text>item</text><answer><text>another name for a key-value pair</text></answer></subquestion>
    <hint format="plain_text"><text>A histogram is the set of counters, so that is one done.</text></hint>
  </question>

  <question type="multichoice">
    <name><text>r44</text></name>
    <questiontext format="plain_text"><text><![CDATA[mark = 85
if mark >= 33:
    g = 'Pass'
elif mark >= 80:
    g = 'A+'
else:
    g = 'Fail'
print(g)

What grade does Tania's program show?]]></text></questiontext>
    <generalfeedback format="plain_text"><text>Only the first true branch runs.</text></generalfeedback>
    <single>true</single>
    <answer fraction="0" format="plain_text"><text>A+</text></answer>
    <answer fraction="100" format="plain_text"><text>Pass</text></answer>
    <answer fraction="0" format="plain_text"><text>Fail</text></answer>
    <answer fraction="0" format="plain_text"><text>Nothing, there is an error</text></answer>
  </question>

  <question type="cloze">
    <name><text>r45</text></name>
    <questiontext format="plain_text"><text>After t = [6, 3, 9, 4] and x = t.pop(1), x holds {1:NUMERICAL:=3:0} and sum(t) is {1:NUMERICAL:=19:0}.</text></questiontext>
  </question>

  <question type="matching">
    <name><text>r46</text></name>
    <questiontext format="plain_text"><text>Match the symbol with its name or job</text></questiontext>
    <subquestion format="plain_text"><text>**</text><answer><text>power</text></answer></subquestion>
    <subquestion format="plain_text"><text>//</text><answer><text>division rounded down</text></answer></subquestion>
    <subquestion format="plain_text"><text>%</text><answer><text>remainder</text></answer></subquestion>
    <subquestion format="plain_text"><text>!=</text><answer><text>not equal to</text></answer></subquestion>
  </question>

  <question type="ordering">
    <name><text>r47</text></name>
    <questiontext format="plain_text"><text>Flow of a while statement, for one trip round the loop. Arrange.</text></questiontext>
    <layouttype>VERTICAL</layouttype>
    <selecttype>ALL</selecttype>
    <gradingtype>ALL_OR_NOTHING</gradingtype>
    <answer fraction="1" format="plain_text"><text>Evaluate the condition</text></answer>
    <answer fraction="2" format="plain_text"><text>If it is false, leave the loop</text></answer>
    <answer fraction="3" format="plain_text"><text>Otherwise run the body</text></answer>
    <answer fraction="4" format="plain_text"><text>Go back to the top</text></answer>
    <hint format="plain_text"><text>Evaluating the condition is step one, and going back to the top is the final step.</text></hint>
  </question>

  <question type="numerical">
    <name><text>r48</text></name>
    <questiontext format="plain_text"><text><![CDATA[taka = 500
days = 0
while taka >= 80:
    taka = taka - 80
    days = days + 1
print(taka + days)

Output = ?]]></text></questiontext>
    <answer fraction="100" format="plain_text"><text>26</text><tolerance>0</tolerance></answer>
    <hint format="plain_text"><text>The loop goes round 6 times.</text></hint>
    <hint format="plain_text"><text>At the end taka is down to 20, so add the two.</text></hint>
  </question>

  <question type="matching">
    <name><text>r49</text></name>
    <questiontext format="plain_text"><text>Keyword or just an ordinary name? Put each word in its group.</text></questiontext>
    <subquestion format="plain_text"><text>elif</text><answer><text>keyword</text></answer></subquestion>
    <subquestion format="plain_text"><text>count</text><answer><text>ordinary name</text></answer></subquestion>
    <subquestion format="plain_text"><text>lambda</text><answer><text>keyword</text></answer></subquestion>
    <subquestion format="plain_text"><text>main</text><answer><text>ordinary name</text></answer></subquestion>
    <subquestion format="plain_text"><text>return</text><answer><text>keyword</text></answer></subquestion>
    <subquestion format="plain_text"><text>number</text><answer><text>ordinary name</text></answer></subquestion>
    <hint format="plain_text"><text>There is a table in chapter 2.</text></hint>
  </question>

  <question type="matching">
    <name><text>r50</text></name>
    <questiontext format="plain_text"><text>n = 7. What does each f-string turn into?</text></questiontext>
    <subquestion format="plain_text"><text>f'{n}'</text><answer><text>7</text></answer></subquestion>
    <subquestion format="plain_text"><text>f'n'</text><answer><text>n</text></answer></subquestion>
    <subquestion format="plain_text"><text>f'{n * 2}'</text><answer><text>14</text></answer></subquestion>
    <subquestion format="plain_text"><text>f'{n}{n}'</text><answer><text>77</text></answer></subquestion>
    <subquestion format="plain_text"><text>f'{n / 2}'</text><answer><text>3.5</text></answer></subquestion>
  </question>

  <question type="multichoice">
    <name><text>r51</text></name>
    <questiontext format="plain_text"><text><![CDATA[A Python list
i. has a size fixed when it is made
ii. may hold values of different types
iii. may be empty
which are correct]]></text></questiontext>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answer fraction="0" format="plain_text"><text>i and ii</text></answer>
    <answer fraction="0" format="plain_text"><text>i and iii</text></answer>
    <answer fraction="100" format="plain_text"><text>ii and iii</text></answer>
    <answer fraction="0" format="plain_text"><text>i, ii and iii</text></answer>
  </question>

  <question type="multichoice">
    <name><text>r52</text></name>
    <questiontext format="plain_text"><text><![CDATA[line = 'Roll,Name,,GPA'
parts = line.split(',')
i. len(parts) is 3
ii. parts[-1] is 'GPA'
iii. parts[2] is an empty string
Which is correct?]]></text></questiontext>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answer fraction="0" format="plain_text"><text>i and ii</text></answer>
    <answer fraction="0" format="plain_text"><text>i and iii</text></answer>
    <answer fraction="100" format="plain_text"><text>ii and iii</text></answer>
    <answer fraction="0" format="plain_text"><text>i, ii and iii</text></answer>
  </question>

  <question type="ordering">
    <name><text>r53</text></name>
    <questiontext format="plain_text"><text>From the smallest building block to the biggest:</text></questiontext>
    <layouttype>VERTICAL</layouttype>
    <selecttype>ALL</selecttype>
    <gradingtype>ALL_OR_NOTHING</gradingtype>
    <answer fraction="1" format="plain_text"><text>a single value</text></answer>
    <answer fraction="2" format="plain_text"><text>an expression with an operator</text></answer>
    <answer fraction="3" format="plain_text"><text>an assignment statement</text></answer>
    <answer fraction="4" format="plain_text"><text>a function of several statements</text></answer>
    <answer fraction="5" format="plain_text"><text>a whole program</text></answer>
  </question>

  <question type="shortanswer">
    <name><text>r54</text></name>
    <questiontext format="plain_text"><text><![CDATA[user, host = 'jui@bracu.net'.split('@')
print(host[0] + user[-1] + host[-1])
Write what is printed, no quotes.]]></text></questiontext>
    <usecase>1</usecase>
    <answer fraction="100" format="plain_text"><text>bit</text></answer>
  </question>

  <question type="multichoice">
    <name><text>r55</text></name>
    <questiontext format="plain_text"><text><![CDATA[A constructor -
i. runs when an object is created
ii. must be written in every class
iii. is often used to set starting values of attributes

Which one below is correct?]]></text></questiontext>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answer fraction="0" format="plain_text"><text>i and ii</text></answer>
    <answer fraction="100" format="plain_text"><text>i and iii</text></answer>
    <answer fraction="0" format="plain_text"><text>ii and iii</text></answer>
    <answer fraction="0" format="plain_text"><text>i, ii and iii</text></answer>
    <hint format="plain_text"><text>Statement ii is the only false one.</text></hint>
  </question>

  <question type="essay">
    <name><text>r56</text></name>
    <questiontext format="markdown"><text><![CDATA[Shanto wants a message on Friday and Saturday only, but it shows every day. Find his mistake and correct it.

```python
if day == 'Fri' or 'Sat':
    print('Holiday')
```]]></text></questiontext>
    <graderinfo format="plain_text"><text>The right side of or is just the non-empty string 'Sat', which counts as true, so the condition is always true. Compare on both sides: if day == 'Fri' or day == 'Sat':</text></graderinfo>
    <hint format="plain_text"><text>Try it with day set to Monday and look at each half separately.</text></hint>
  </question>

  <question type="truefalse">
    <name><text>r57</text></name>
    <questiontext format="plain_text"><text>A tuple can be written without any round brackets. True/False</text></questiontext>
    <answer fraction="100" format="plain_text"><text>true</text></answer>
    <answer fraction="0" format="plain_text"><text>false</text></answer>
    <hint format="plain_text"><text>Most of you expect this to be wrong, but the book would surprise you: the commas are what matter.</text></hint>
  </question>

  <question type="truefalse">
    <name><text>r58</text></name>
    <questiontext format="plain_text"><text>Python treats Total and total as the same variable.</text></questiontext>
    <answer fraction="0" format="plain_text"><text>true</text></answer>
    <answer fraction="100" format="plain_text"><text>false</text></answer>
  </question>

  <question type="shortanswer">
    <name><text>r59</text></name>
    <questiontext format="plain_text"><text><![CDATA[w = 'river'
out = ''
for c in w:
    if c != 'r':
        out = c + out
print(out)

what comes on the screen?]]></text></questiontext>
    <usecase>1</usecase>
    <answer fraction="100" format="plain_text"><text>evi</text></answer>
  </question>

  <question type="numerical">
    <name><text>r60</text></name>
    <questiontext format="plain_text"><text>When the string method find cannot find what it is looking for, what number does it return?</text></questiontext>
    <answer fraction="100" format="plain_text"><text>-1</text><tolerance>0</tolerance></answer>
  </question>

  <question type="essay">
    <name><text>r61</text></name>
    <questiontext format="plain_text"><text>How is a class different from an object? You may use an everyday example.</text></questiontext>
    <graderinfo format="plain_text"><text>A class is a template that defines attributes and methods. An object is an instance built from it, with its own data; many objects can be made from one class, like many cookies from one cutter.</text></graderinfo>
  </question>

  <question type="multichoice">
    <name><text>r62</text></name>
    <questiontext format="plain_text"><text><![CDATA[About try and except:
i. the except block is skipped if nothing goes wrong
ii. handling an exception this way is called catching it
iii. it repairs syntax errors in your file
Correct choice?]]></text></questiontext>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answer fraction="100" format="plain_text"><text>i and ii</text></answer>
    <answer fraction="0" format="plain_text"><text>i and iii</text></answer>
    <answer fraction="0" format="plain_text"><text>ii and iii</text></answer>
    <answer fraction="0" format="plain_text"><text>i, ii and iii</text></answer>
  </question>

  <question type="matching">
    <name><text>r63</text></name>
    <questiontext format="plain_text"><text>Some of these are ready to use and some need an import first. Classify.</text></questiontext>
    <subquestion format="plain_text"><text>len</text><answer><text>built in</text></answer></subquestion>
    <subquestion format="plain_text"><text>sqrt</text><answer><text>needs import</text></answer></subquestion>
    <subquestion format="plain_text"><text>max</text><answer><text>built in</text></answer></subquestion>
    <subquestion format="plain_text"><text>randint</text><answer><text>needs import</text></answer></subquestion>
    <subquestion format="plain_text"><text>input</text><answer><text>built in</text></answer></subquestion>
  </question>

  <question type="multichoice">
    <name><text>r64</text></name>
    <questiontext format="plain_text"><text>Programmers call the sort of code that uses the language in its natural, elegant way</text></questiontext>
    <single>true</single>
    <answer fraction="0" format="plain_text"><text>portable</text></answer>
    <answer fraction="0" format="plain_text"><text>fruitful</text></answer>
    <answer fraction="0" format="plain_text"><text>mnemonic</text></answer>
    <answer fraction="100" format="plain_text"><text>Pythonic</text></answer>
  </question>

  <question type="truefalse">
    <name><text>r65</text></name>
    <questiontext format="plain_text"><text><![CDATA[Rafi says the output is 0. Is he right?

n = 0
for x in []:
    n = n + 1
print(n)]]></text></questiontext>
    <answer fraction="100" format="plain_text"><text>true</text></answer>
    <answer fraction="0" format="plain_text"><text>false</text></answer>
  </question>
</quiz>
