<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/Python for Everybody</text></category>
  </question>

  <question type="multichoice">
    <name><text>s01</text></name>
    <questiontext format="plain_text"><text><![CDATA[s = 'Khulna'
Which slices give 'Khu'? There may be several.]]></text></questiontext>
    <single>false</single>
    <answer fraction="33.33333" format="plain_text"><text>s[:3]</text></answer>
    <answer fraction="-50" format="plain_text"><text>s[1:3]</text></answer>
    <answer fraction="33.33333" format="plain_text"><text>s[0:3]</text></answer>
    <answer fraction="-50" format="plain_text"><text>s[3:]</text></answer>
    <answer fraction="33.33333" format="plain_text"><text>s[:-3]</text></answer>
    <hint format="plain_text"><text>Both of the ones with nothing before the colon work.</text></hint>
    <hint format="plain_text"><text>So does the one that starts at zero. The other two do not.</text></hint>
  </question>

  <question type="essay">
    <name><text>s02</text></name>
    <questiontext format="plain_text"><text><![CDATA[Sumon expected 180 but got 70. What went wrong, and how should he correct it?

for m in [50, 60, 70]:
    total = 0
    total = total + m
print(total)]]></text></questiontext>
    <graderinfo format="plain_text"><text>total is reset to 0 on every iteration because it is initialised inside the loop, so only the last mark is left. Move total = 0 above the for line.</text></graderinfo>
  </question>

  <question type="multichoice">
    <name><text>s03</text></name>
    <questiontext format="markdown"><text>After `t = (4, 5, 6)`, which lines cause an error? (each is run separately)</text></questiontext>
    <generalfeedback format="plain_text"><text>Tuples cannot be changed, and unpacking needs one name per element.</text></generalfeedback>
    <single>false</single>
    <answer fraction="33.33333" format="plain_text"><text>t[0] = 9</text></answer>
    <answer fraction="-50" format="plain_text"><text>x, y, z = t</text></answer>
    <answer fraction="33.33333" format="plain_text"><text>t.append(7)</text></answer>
    <answer fraction="-50" format="plain_text"><text>t = t + (7,)</text></answer>
    <answer fraction="33.33333" format="plain_text"><text>x, y = t</text></answer>
  </question>

  <question type="essay">
    <name><text>s04</text></name>
    <questiontext format="plain_text"><text>What makes a comment useful? Is "v = 5  # assign 5 to v" a good one? Discuss briefly.</text></questiontext>
    <graderinfo format="plain_text"><text>A useful comment explains why, or gives information that is not obvious from the code, such as the meaning or unit of a value. This one is redundant since it only repeats what the code does.</text></graderinfo>
  </question>

  <question type="cloze">
    <name><text>s05</text></name>
    <questiontext format="plain_text"><text>Increasing a variable by 1 is called an {1:SHORTANSWER:=increment} and decreasing it by 1 is called a {1:SHORTANSWER:=decrement}.</text></questiontext>
  </question>

  <question type="numerical">
    <name><text>s06</text></name>
    <questiontext format="plain_text"><text>Find the value of int(7.9) + 47 % 10 * 3</text></questiontext>
    <answer fraction="100"><text>28</text><tolerance>0</tolerance></answer>
    <hint format="plain_text"><text>int(7.9) is 7 and 47 % 10 * 3 is 21. Now just add.</text></hint>
  </question>

  <question type="shortanswer">
    <name><text>s07</text></name>
    <questiontext format="plain_text"><text><![CDATA[Type exactly what is printed.

addr = 'nila@school.edu.bd'
at = addr.find('@')
dot = addr.find('.', at)
print(addr[at+1:dot])]]></text></questiontext>
    <usecase>1</usecase>
    <answer fraction="100"><text>school</text></answer>
  </question>

  <question type="ordering">
    <name><text>s08</text></name>
    <questiontext format="plain_text"><text>Put in order: save hello to a new file, finish with it properly, then read it back and show it.</text></questiontext>
    <layouttype>VERTICAL</layouttype>
    <selecttype>ALL</selecttype>
    <gradingtype>ALL_OR_NOTHING</gradingtype>
    <answer fraction="1" format="plain_text"><text>fout = open('note.txt', 'w')</text></answer>
    <answer fraction="2" format="plain_text"><text>fout.write('hello')</text></answer>
    <answer fraction="3" format="plain_text"><text>fout.close()</text></answer>
    <answer fraction="4" format="plain_text"><text>text = open('note.txt').read()</text></answer>
    <answer fraction="5" format="plain_text"><text>print(text)</text></answer>
  </question>

  <question type="matching">
    <name><text>s09</text></name>
    <questiontext format="plain_text"><text>With t = [10, 20, 30, 40], what do you get from each?</text></questiontext>
    <subquestion format="plain_text"><text>t[1:3]</text><answer><text>[20, 30]</text></answer></subquestion>
    <subquestion format="plain_text"><text>t[:1]</text><answer><text>[10]</text></answer></subquestion>
    <subquestion format="plain_text"><text>t[-2]</text><answer><text>30</text></answer></subquestion>
    <subquestion format="plain_text"><text>t[2:]</text><answer><text>[30, 40]</text></answer></subquestion>
    <subquestion format="plain_text"><text>sum(t[:3])</text><answer><text>60</text></answer></subquestion>
    <hint format="plain_text"><text>Write the positions under the four numbers before you start.</text></hint>
  </question>

  <question type="numerical">
    <name><text>s10</text></name>
    <questiontext format="html"><text><![CDATA[<p>Overtime is paid at 1.5 times the rate. What number does the program print?</p><pre>def pay(hours, rate):
    if hours &gt; 40:
        return 40 * rate + (hours - 40) * rate * 1.5
    return hours * rate

print(pay(43, 5))</pre>]]></text></questiontext>
    <answer fraction="100"><text>222.5</text><tolerance>0.01</tolerance></answer>
  </question>

  <question type="multichoice">
    <name><text>s11</text></name>
    <questiontext format="plain_text"><text>A Python program written on a Windows PC also runs on a Mac with no changes. This property is called</text></questiontext>
    <single>true</single>
    <answer fraction="0" format="plain_text"><text>persistence</text></answer>
    <answer fraction="100" format="plain_text"><text>portability</text></answer>
    <answer fraction="0" format="plain_text"><text>parsing</text></answer>
    <answer fraction="0" format="plain_text"><text>composition</text></answer>
  </question>

  <question type="shortanswer">
    <name><text>s12</text></name>
    <questiontext format="markdown"><text><![CDATA[Output?

```python
d = {'rice': 60, 'dal': 110, 'salt': 40}
best = None
for k in d:
    if best is None or d[k] < d[best]:
        best = k
print(best)
```]]></text></questiontext>
    <usecase>1</usecase>
    <answer fraction="100"><text>salt</text></answer>
  </question>

  <question type="multichoice">
    <name><text>s13</text></name>
    <questiontext format="plain_text"><text>Why does the book recommend names like hours and rate instead of x1q3z9?</text></questiontext>
    <single>true</single>
    <answer fraction="0" format="plain_text"><text>The program runs faster</text></answer>
    <answer fraction="0" format="plain_text"><text>Python uses the English meaning to pick the type</text></answer>
    <answer fraction="100" format="plain_text"><text>They help people remember what is stored in the variable</text></answer>
    <answer fraction="0" format="plain_text"><text>They take less memory</text></answer>
    <hint format="plain_text"><text>Speed and memory have nothing to do with it, and Python does not understand English.</text></hint>
  </question>

  <question type="truefalse">
    <name><text>s14</text></name>
    <questiontext format="plain_text"><text>In a function, the statements in the body are not executed until the function is called.</text></questiontext>
    <answer fraction="100"><text>true</text></answer>
    <answer fraction="0"><text>false</text></answer>
  </question>

  <question type="numerical">
    <name><text>s15</text></name>
    <questiontext format="plain_text"><text>According to the Python 3 rules, what index does the FIRST character of a string have?</text></questiontext>
    <answer fraction="100"><text>0</text><tolerance>0</tolerance></answer>
  </question>

  <question type="shortanswer">
    <name><text>s16</text></name>
    <questiontext format="plain_text"><text>Two or more variables referring to the same object is known as ______.</text></questiontext>
    <usecase>0</usecase>
    <answer fraction="100"><text>aliasing</text></answer>
    <answer fraction="100"><text>alias</text></answer>
  </question>

  <question type="multichoice">
    <name><text>s17</text></name>
    <questiontext format="plain_text"><text>Select the list methods.</text></questiontext>
    <single>false</single>
    <answer fraction="33.33333" format="plain_text"><text>append</text></answer>
    <answer fraction="33.33333" format="plain_text"><text>extend</text></answer>
    <answer fraction="-33.33333" format="plain_text"><text>lower</text></answer>
    <answer fraction="33.33333" format="plain_text"><text>sort</text></answer>
    <answer fraction="-33.33333" format="plain_text"><text>keys</text></answer>
    <answer fraction="-33.33333" format="plain_text"><text>find</text></answer>
  </question>

  <question type="essay">
    <name><text>s18</text></name>
    <questiontext format="plain_text"><text>When would you choose a dictionary rather than a list? Short answer, with one example.</text></questiontext>
    <graderinfo format="plain_text"><text>When values are looked up by a meaningful key instead of by integer position, for example a phone number by name or a count by word. Lookup stays fast however many items there are because it uses a hash table.</text></graderinfo>
    <hint format="plain_text"><text>Think of something from daily life that you would store each way.</text></hint>
  </question>

  <question type="multichoice">
    <name><text>s19</text></name>
    <questiontext format="plain_text"><text><![CDATA[When you loop over a text file with for:

i. each line is a string
ii. the newline is removed for you
iii. the lines come in the order they are in the file

Which is right?]]></text></questiontext>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answer fraction="0" format="plain_text"><text>i and ii</text></answer>
    <answer fraction="100" format="plain_text"><text>i and iii</text></answer>
    <answer fraction="0" format="plain_text"><text>ii and iii</text></answer>
    <answer fraction="0" format="plain_text"><text>i, ii and iii</text></answer>
  </question>

  <question type="ordering">
    <name><text>s20</text></name>
    <questiontext format="plain_text"><text>Make a working program that pulls the number out of the text and prints 75.0</text></questiontext>
    <layouttype>VERTICAL</layouttype>
    <selecttype>ALL</selecttype>
    <gradingtype>ALL_OR_NOTHING</gradingtype>
    <answer fraction="1" format="plain_text"><text>line = 'Score: 0.75'</text></answer>
    <answer fraction="2" format="plain_text"><text>pos = line.find(':')</text></answer>
    <answer fraction="3" format="plain_text"><text>piece = line[pos+1:]</text></answer>
    <answer fraction="4" format="plain_text"><text>value = float(piece)</text></answer>
    <answer fraction="5" format="plain_text"><text>print(value * 100)</text></answer>
  </question>

  <question type="matching">
    <name><text>s21</text></name>
    <questiontext format="plain_text"><text>Each line crashes. Match it to the error you get (no variables have been defined).</text></questiontext>
    <subquestion format="plain_text"><text>int('ten')</text><answer><text>ValueError</text></answer></subquestion>
    <subquestion format="plain_text"><text>'5' + 5</text><answer><text>TypeError</text></answer></subquestion>
    <subquestion format="plain_text"><text>[1, 2][2]</text><answer><text>IndexError</text></answer></subquestion>
    <subquestion format="plain_text"><text>print(totl)</text><answer><text>NameError</text></answer></subquestion>
  </question>

  <question type="matching">
    <name><text>s22</text></name>
    <questiontext format="plain_text"><text>Hardware: join each part to its job.</text></questiontext>
    <subquestion format="plain_text"><text>CPU</text><answer><text>keeps asking what to do next and runs instructions</text></answer></subquestion>
    <subquestion format="plain_text"><text>Secondary memory</text><answer><text>keeps files when the power is off</text></answer></subquestion>
    <subquestion format="plain_text"><text>Input and output devices</text><answer><text>let a person interact with the computer</text></answer></subquestion>
    <subquestion format="plain_text"><text>Network connection</text><answer><text>fetches information from other computers</text></answer></subquestion>
  </question>

  <question type="shortanswer">
    <name><text>s23</text></name>
    <questiontext format="plain_text"><text>Which statement does nothing and is used as a placeholder for a body you have not written yet?</text></questiontext>
    <usecase>1</usecase>
    <answer fraction="100"><text>pass</text></answer>
    <hint format="plain_text"><text>It is what you hope to do in your exam (opposite of fail).</text></hint>
  </question>

  <question type="ordering">
    <name><text>s24</text></name>
    <questiontext format="plain_text"><text>Arrange by value, smallest first</text></questiontext>
    <layouttype>VERTICAL</layouttype>
    <selecttype>ALL</selecttype>
    <gradingtype>ALL_OR_NOTHING</gradingtype>
    <answer fraction="1" format="plain_text"><text>len('')</text></answer>
    <answer fraction="2" format="plain_text"><text>7 % 3</text></answer>
    <answer fraction="3" format="plain_text"><text>2 ** 2</text></answer>
    <answer fraction="4" format="plain_text"><text>int('5') + 1</text></answer>
    <answer fraction="5" format="plain_text"><text>len('Barishal')</text></answer>
  </question>

  <question type="numerical">
    <name><text>s25</text></name>
    <questiontext format="plain_text"><text>A histogram dictionary is built from the words of 'to be or not to be that is it'. What is len() of the dictionary?</text></questiontext>
    <answer fraction="100"><text>7</text><tolerance>0</tolerance></answer>
  </question>

  <question type="truefalse">
    <name><text>s26</text></name>
    <questiontext format="plain_text"><text>w = 'dhaka' followed by w.upper() and then print(w) shows DHAKA. T/F</text></questiontext>
    <generalfeedback format="plain_text"><text>upper returns a new string and leaves w alone.</text></generalfeedback>
    <answer fraction="0"><text>true</text></answer>
    <answer fraction="100"><text>false</text></answer>
  </question>

  <question type="essay">
    <name><text>s27</text></name>
    <questiontext format="markdown"><text><![CDATA[Say why the last line fails and what you would change.

```python
def square(x):
    print(x * x)

y = square(3) + 1
```]]></text></questiontext>
    <graderinfo format="plain_text"><text>square prints its result but has no return statement, so the call gives None, and None + 1 raises a TypeError. Replace the print with return x * x.</text></graderinfo>
  </question>

  <question type="truefalse">
    <name><text>s28</text></name>
    <questiontext format="plain_text"><text><![CDATA[This loop prints 3 lines.

for ch in 'mango':
    if ch in 'aeiou':
        continue
    print(ch)]]></text></questiontext>
    <answer fraction="100"><text>true</text></answer>
    <answer fraction="0"><text>false</text></answer>
  </question>

  <question type="matching">
    <name><text>s29</text></name>
    <questiontext format="plain_text"><text>Chapter 3 vocabulary</text></questiontext>
    <subquestion format="plain_text"><text>chained conditional</text><answer><text>a series of alternative branches using elif</text></answer></subquestion>
    <subquestion format="plain_text"><text>nested conditional</text><answer><text>one if inside a branch of another</text></answer></subquestion>
    <subquestion format="plain_text"><text>guardian pattern</text><answer><text>an extra check placed first so that a later one cannot fail</text></answer></subquestion>
    <subquestion format="plain_text"><text>traceback</text><answer><text>the report shown when an exception occurs</text></answer></subquestion>
  </question>

  <question type="matching">
    <name><text>s30</text></name>
    <questiontext format="plain_text"><text>Which loop suits each task better?</text></questiontext>
    <subquestion format="plain_text"><text>go through every line of a file</text><answer><text>for</text></answer></subquestion>
    <subquestion format="plain_text"><text>keep asking until the user types done</text><answer><text>while</text></answer></subquestion>
    <subquestion format="plain_text"><text>add up the marks in a list</text><answer><text>for</text></answer></subquestion>
    <subquestion format="plain_text"><text>repeat until the guess is right</text><answer><text>while</text></answer></subquestion>
    <hint format="plain_text"><text>Anything with "until" in it is a while, the rest are not.</text></hint>
  </question>

  <question type="multichoice">
    <name><text>s31</text></name>
    <questiontext format="plain_text"><text>Which of these are comparison operators in Python? Mark all.</text></questiontext>
    <single>false</single>
    <answer fraction="33.33333" format="plain_text"><text>!=</text></answer>
    <answer fraction="-33.33333" format="plain_text"><text><![CDATA[=<]]></text></answer>
    <answer fraction="33.33333" format="plain_text"><text><![CDATA[>=]]></text></answer>
    <answer fraction="-33.33333" format="plain_text"><text>=</text></answer>
    <answer fraction="33.33333" format="plain_text"><text>==</text></answer>
    <answer fraction="-33.33333" format="plain_text"><text><![CDATA[=>]]></text></answer>
  </question>

  <question type="multichoice">
    <name><text>s32</text></name>
    <questiontext format="plain_text"><text>Your 200-line program has a bug somewhere. "Debugging by bisection" means you</text></questiontext>
    <single>true</single>
    <answer fraction="0" format="plain_text"><text>delete half of the program and write it again</text></answer>
    <answer fraction="100" format="plain_text"><text>check a value near the middle to find which half has the problem</text></answer>
    <answer fraction="0" format="plain_text"><text>put a print after every line</text></answer>
    <answer fraction="0" format="plain_text"><text>ask a partner to read the second half</text></answer>
  </question>

  <question type="matching">
    <name><text>s33</text></name>
    <questiontext format="plain_text"><text>Decide what each expression evaluates to.</text></questiontext>
    <subquestion format="plain_text"><text>'an' in 'banana'</text><answer><text>True</text></answer></subquestion>
    <subquestion format="plain_text"><text>'Pen' == 'pen'</text><answer><text>False</text></answer></subquestion>
    <subquestion format="plain_text"><text><![CDATA[(1, 9) < (2, 0)]]></text><answer><text>True</text></answer></subquestion>
    <subquestion format="plain_text"><text>3 in [[3], 4]</text><answer><text>False</text></answer></subquestion>
    <subquestion format="plain_text"><text>5 == 5.0</text><answer><text>True</text></answer></subquestion>
  </question>

  <question type="cloze">
    <name><text>s34</text></name>
    <questiontext format="plain_text"><text>In 5 + 2, the + is the {1:SHORTANSWER:=operator} and the values 5 and 2 are its {1:SHORTANSWER:=operands}.</text></questiontext>
  </question>

  <question type="ordering">
    <name><text>s35</text></name>
    <questiontext format="plain_text"><text>The lines got mixed up. Rearrange them to print 12.</text></questiontext>
    <layouttype>VERTICAL</layouttype>
    <selecttype>ALL</selecttype>
    <gradingtype>ALL_OR_NOTHING</gradingtype>
    <answer fraction="1" format="markdown"><text>`def area(w, h):`</text></answer>
    <answer fraction="2" format="markdown"><text>`    result = w * h`</text></answer>
    <answer fraction="3" format="markdown"><text>`    return result`</text></answer>
    <answer fraction="4" format="markdown"><text>`x = area(3, 4)`</text></answer>
    <answer fraction="5" format="markdown"><text>`print(x)`</text></answer>
    <hint format="plain_text"><text>The def line goes on top, and return comes third, straight after the multiplication.</text></hint>
  </question>

  <question type="multichoice">
    <name><text>s36</text></name>
    <questiontext format="markdown"><text><![CDATA[Study the program.

```python
def chop(t):
    del t[0]

nums = [1, 2, 3]
r = chop(nums)
```

i. nums is now [2, 3]
ii. r is None
iii. during the call, t and nums refer to the same list

Which hold?]]></text></questiontext>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answer fraction="0" format="plain_text"><text>i and ii</text></answer>
    <answer fraction="0" format="plain_text"><text>i and iii</text></answer>
    <answer fraction="0" format="plain_text"><text>ii and iii</text></answer>
    <answer fraction="100" format="plain_text"><text>i, ii and iii</text></answer>
  </question>

  <question type="multichoice">
    <name><text>s37</text></name>
    <questiontext format="plain_text"><text><![CDATA[The break statement
i. ends the whole program
ii. leaves the loop immediately
iii. can be used in both for and while loops

Pick the right combination.]]></text></questiontext>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answer fraction="0" format="plain_text"><text>i and ii</text></answer>
    <answer fraction="0" format="plain_text"><text>i and iii</text></answer>
    <answer fraction="100" format="plain_text"><text>ii and iii</text></answer>
    <answer fraction="0" format="plain_text"><text>i, ii and iii</text></answer>
  </question>

  <question type="essay">
    <name><text>s38</text></name>
    <questiontext format="plain_text"><text>Explain in your own words the difference between = and == . Give an example of each.</text></questiontext>
    <graderinfo format="plain_text"><text>= is assignment: it makes a variable refer to a value, as in x = 5. == compares two values and gives True or False, as in if x == 5.</text></graderinfo>
  </question>

  <question type="multichoice">
    <name><text>s39</text></name>
    <questiontext format="plain_text"><text>Suppose n is 14. Tick the conditions that come out True.</text></questiontext>
    <single>false</single>
    <answer fraction="50" format="plain_text"><text>n % 7 == 0</text></answer>
    <answer fraction="-50" format="plain_text"><text><![CDATA[not n > 10]]></text></answer>
    <answer fraction="50" format="plain_text"><text><![CDATA[n > 20 or n // 5 == 2]]></text></answer>
    <answer fraction="-50" format="plain_text"><text><![CDATA[n > 5 and n < 14]]></text></answer>
    <hint format="plain_text"><text>Replace n by its value and work out each side on paper before combining.</text></hint>
  </question>

  <question type="multichoice">
    <name><text>s40</text></name>
    <questiontext format="markdown"><text><![CDATA[Choose the correct output.

```python
def twice(n):
    return n * 2
    print('done')

print(twice('4') + twice('1'))
```]]></text></questiontext>
    <single>true</single>
    <answer fraction="0" format="plain_text"><text>10</text></answer>
    <answer fraction="0" format="plain_text"><text>82</text></answer>
    <answer fraction="100" format="plain_text"><text>4411</text></answer>
    <answer fraction="0" format="plain_text"><text>done done 10</text></answer>
  </question>

  <question type="cloze">
    <name><text>s41</text></name>
    <questiontext format="plain_text"><text>The first line of a function definition is the {1:MULTICHOICE:body~=header~call}. It has to end with a {1:MULTICHOICE:semicolon~full stop~=colon}.</text></questiontext>
  </question>

  <question type="matching">
    <name><text>s42</text></name>
    <questiontext format="plain_text"><text>Group them: high-level language or low-level language</text></questiontext>
    <subquestion format="plain_text"><text>Python</text><answer><text>high-level</text></answer></subquestion>
    <subquestion format="plain_text"><text>machine code</text><answer><text>low-level</text></answer></subquestion>
    <subquestion format="plain_text"><text>Java</text><answer><text>high-level</text></answer></subquestion>
    <subquestion format="plain_text"><text>assembly language</text><answer><text>low-level</text></answer></subquestion>
    <subquestion format="plain_text"><text>JavaScript</text><answer><text>high-level</text></answer></subquestion>
  </question>

  <question type="matching">
    <name><text>s43</text></name>
    <questiontext format="plain_text"><text>Which string method would you use for the job?</text></questiontext>
    <subquestion format="plain_text"><text>remove spaces at both ends</text><answer><text>strip</text></answer></subquestion>
    <subquestion format="plain_text"><text>get the position of a substring</text><answer><text>find</text></answer></subquestion>
    <subquestion format="plain_text"><text>make all letters small</text><answer><text>lower</text></answer></subquestion>
    <subquestion format="plain_text"><text>break a sentence into words</text><answer><text>split</text></answer></subquestion>
  </question>

  <question type="cloze">
    <name><text>s44</text></name>
    <questiontext format="plain_text"><text><![CDATA[Print every name with its mark:

for name, mark {1:SHORTANSWER_C:=in} marks.{1:SHORTANSWER_C:=items}():
    print(name, mark)]]></text></questiontext>
    <hint format="plain_text"><text>The method name is the plural of item.</text></hint>
  </question>

  <question type="matching">
    <name><text>s45</text></name>
    <questiontext format="plain_text"><text>Legal or illegal as a variable name?</text></questiontext>
    <subquestion format="plain_text"><text>total_2</text><answer><text>legal</text></answer></subquestion>
    <subquestion format="plain_text"><text>2nd_place</text><answer><text>illegal</text></answer></subquestion>
    <subquestion format="plain_text"><text>class</text><answer><text>illegal</text></answer></subquestion>
    <subquestion format="plain_text"><text>_temp</text><answer><text>legal</text></answer></subquestion>
    <subquestion format="plain_text"><text>my-name</text><answer><text>illegal</text></answer></subquestion>
    <subquestion format="plain_text"><text>Roll</text><answer><text>legal</text></answer></subquestion>
    <hint format="plain_text"><text>Think about what the interpreter would say if you assigned to each.</text></hint>
  </question>

  <question type="truefalse">
    <name><text>s46</text></name>
    <questiontext format="plain_text"><text>The input() function gives you an integer whenever the user types only digits.</text></questiontext>
    <answer fraction="0"><text>true</text></answer>
    <answer fraction="100"><text>false</text></answer>
    <hint format="plain_text"><text>Don't be fooled, this is the most common wrong belief in the class.</text></hint>
  </question>

  <question type="multichoice">
    <name><text>s47</text></name>
    <questiontext format="plain_text"><text><![CDATA[Regarding dictionaries -

i. two keys may have the same value
ii. the same key may appear twice
iii. {} makes an empty one

Which of the following is correct?]]></text></questiontext>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answer fraction="0" format="plain_text"><text>i and ii</text></answer>
    <answer fraction="100" format="plain_text"><text>i and iii</text></answer>
    <answer fraction="0" format="plain_text"><text>ii and iii</text></answer>
    <answer fraction="0" format="plain_text"><text>i, ii and iii</text></answer>
    <hint format="plain_text"><text>Try each statement in the interactive prompt.</text></hint>
  </question>

  <question type="shortanswer">
    <name><text>s48</text></name>
    <questiontext format="plain_text"><text>By convention, what is the first parameter of every method in a class called?</text></questiontext>
    <usecase>1</usecase>
    <answer fraction="100"><text>self</text></answer>
    <hint format="plain_text"><text>Have another look at the PartyAnimal example.</text></hint>
  </question>

  <question type="numerical">
    <name><text>s49</text></name>
    <questiontext format="plain_text"><text><![CDATA[How many times is Hi printed?

i = 20
while i > 1:
    print('Hi')
    i = i // 2]]></text></questiontext>
    <answer fraction="100"><text>4</text><tolerance>0</tolerance></answer>
    <hint format="plain_text"><text>Keep a table of i, one row for each time round.</text></hint>
  </question>

  <question type="multichoice">
    <name><text>s50</text></name>
    <questiontext format="plain_text"><text>In a child class, what is the class being extended called?</text></questiontext>
    <single>true</single>
    <answer fraction="0" format="plain_text"><text>instance</text></answer>
    <answer fraction="0" format="plain_text"><text>destructor</text></answer>
    <answer fraction="100" format="plain_text"><text>parent class</text></answer>
    <answer fraction="0" format="plain_text"><text>module object</text></answer>
  </question>

  <question type="multichoice">
    <name><text>s51</text></name>
    <questiontext format="plain_text"><text><![CDATA[Guess the output

price = '12'
try:
    n = int(price)
    print('A', end='')
    n = int(price + 'tk')
    print('B', end='')
except:
    print('C', end='')]]></text></questiontext>
    <generalfeedback format="plain_text"><text>The second int() fails, so the rest of the try block is skipped.</text></generalfeedback>
    <single>true</single>
    <answer fraction="0" format="plain_text"><text>AB</text></answer>
    <answer fraction="0" format="plain_text"><text>ABC</text></answer>
    <answer fraction="0" format="plain_text"><text>C</text></answer>
    <answer fraction="100" format="plain_text"><text>AC</text></answer>
  </question>

  <question type="multichoice">
    <name><text>s52</text></name>
    <questiontext format="plain_text"><text>Which functions come from the random module? Pick every correct one</text></questiontext>
    <single>false</single>
    <answer fraction="50" format="plain_text"><text>randint</text></answer>
    <answer fraction="-33.33333" format="plain_text"><text>sqrt</text></answer>
    <answer fraction="50" format="plain_text"><text>choice</text></answer>
    <answer fraction="-33.33333" format="plain_text"><text>len</text></answer>
    <answer fraction="-33.33333" format="plain_text"><text>log10</text></answer>
  </question>

  <question type="numerical">
    <name><text>s53</text></name>
    <questiontext format="plain_text"><text><![CDATA[Trace the code and give the final value.
t = [3, [1, 2], 5]
t.extend([8, 9])
t.append([4, 4, 4])
print(len(t))]]></text></questiontext>
    <generalfeedback format="plain_text"><text>A nested list counts as one element.</text></generalfeedback>
    <answer fraction="100"><text>6</text><tolerance>0</tolerance></answer>
  </question>

  <question type="multichoice">
    <name><text>s54</text></name>
    <questiontext format="plain_text"><text><![CDATA[Let s = ' Good Day ' (one space at each end).
i. len(s) is 10
ii. s.strip().startswith('G') is True
iii. s.find('day') is 6
Which are correct?]]></text></questiontext>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answer fraction="100" format="plain_text"><text>i and ii</text></answer>
    <answer fraction="0" format="plain_text"><text>i and iii</text></answer>
    <answer fraction="0" format="plain_text"><text>ii and iii</text></answer>
    <answer fraction="0" format="plain_text"><text>i, ii and iii</text></answer>
  </question>

  <question type="cloze">
    <name><text>s55</text></name>
    <questiontext format="plain_text"><text><![CDATA[This should find the smallest number. Complete it.

smallest = {1:SHORTANSWER_C:=None}
for v in [7, 3, 9]:
    if smallest is None {1:SHORTANSWER_C:=or} v < smallest:
        smallest = v
print(smallest)

It then prints {1:NUMERICAL:=3:0}]]></text></questiontext>
  </question>

  <question type="shortanswer">
    <name><text>s56</text></name>
    <questiontext format="plain_text"><text>What is the name for a boolean variable used to show whether some condition has happened? One word.</text></questiontext>
    <usecase>0</usecase>
    <answer fraction="100"><text>flag</text></answer>
  </question>

  <question type="multichoice">
    <name><text>s57</text></name>
    <questiontext format="plain_text"><text>max('Zoo', 'apple', 'Mango') returns which one?</text></questiontext>
    <generalfeedback format="plain_text"><text>All uppercase letters come before all lowercase letters.</text></generalfeedback>
    <single>true</single>
    <answer fraction="0" format="plain_text"><text>Zoo</text></answer>
    <answer fraction="100" format="plain_text"><text>apple</text></answer>
    <answer fraction="0" format="plain_text"><text>Mango</text></answer>
    <answer fraction="0" format="plain_text"><text>It is an error, max needs numbers</text></answer>
  </question>

  <question type="cloze">
    <name><text>s58</text></name>
    <questiontext format="markdown"><text><![CDATA[Fill in so that a bad file name does not crash the program.

```python
{1:SHORTANSWER_C:=try}:
    fhand = open(fname)
{1:SHORTANSWER_C:=except}:
    print('Cannot open', fname)
```]]></text></questiontext>
  </question>

  <question type="matching">
    <name><text>s59</text></name>
    <questiontext format="plain_text"><text>x is set to each of these in turn. Is x a string, a list or a tuple?</text></questiontext>
    <subquestion format="plain_text"><text>('a',)</text><answer><text>tuple</text></answer></subquestion>
    <subquestion format="plain_text"><text>('a')</text><answer><text>string</text></answer></subquestion>
    <subquestion format="plain_text"><text>'a b'.split()</text><answer><text>list</text></answer></subquestion>
    <subquestion format="plain_text"><text>1, 2</text><answer><text>tuple</text></answer></subquestion>
    <subquestion format="plain_text"><text>'-'.join(['a', 'b'])</text><answer><text>string</text></answer></subquestion>
    <subquestion format="plain_text"><text>sorted((2, 1))</text><answer><text>list</text></answer></subquestion>
  </question>

  <question type="multichoice">
    <name><text>s60</text></name>
    <questiontext format="html"><text><![CDATA[<p>Rumi runs this. What does she see?</p><pre>a = [5, 6]
b = a
b.append(7)
b = b + [8]
print(a)</pre>]]></text></questiontext>
    <single>true</single>
    <answer fraction="0" format="plain_text"><text>[5, 6]</text></answer>
    <answer fraction="100" format="plain_text"><text>[5, 6, 7]</text></answer>
    <answer fraction="0" format="plain_text"><text>[5, 6, 7, 8]</text></answer>
    <answer fraction="0" format="plain_text"><text>[5, 6, 8]</text></answer>
    <hint format="plain_text"><text>Draw boxes and arrows for the two names after every line.</text></hint>
  </question>

  <question type="multichoice">
    <name><text>s61</text></name>
    <questiontext format="plain_text"><text>What does open() give back when it succeeds?</text></questiontext>
    <single>true</single>
    <answer fraction="100" format="plain_text"><text>A file handle</text></answer>
    <answer fraction="0" format="plain_text"><text>The whole text of the file</text></answer>
    <answer fraction="0" format="plain_text"><text>A list of the lines</text></answer>
    <answer fraction="0" format="plain_text"><text>True</text></answer>
  </question>

  <question type="multichoice">
    <name><text>s62</text></name>
    <questiontext format="plain_text"><text><![CDATA[x, y = 2, 9
x, y = y, x + y

Afterwards,
i. y is 18
ii. x is 9
iii. y is greater than x

which statements are true]]></text></questiontext>
    <generalfeedback format="plain_text"><text>The whole right side is evaluated before anything is assigned.</text></generalfeedback>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answer fraction="0" format="plain_text"><text>i and ii</text></answer>
    <answer fraction="0" format="plain_text"><text>i and iii</text></answer>
    <answer fraction="100" format="plain_text"><text>ii and iii</text></answer>
    <answer fraction="0" format="plain_text"><text>i, ii and iii</text></answer>
  </question>

  <question type="shortanswer">
    <name><text>s63</text></name>
    <questiontext format="plain_text"><text><![CDATA[ages = {'Mim': 14}
print(ages['Raju'])

Name the error Python reports.]]></text></questiontext>
    <generalfeedback format="plain_text"><text>Raju is not in the dictionary.</text></generalfeedback>
    <usecase>0</usecase>
    <answer fraction="100"><text>KeyError</text></answer>
    <answer fraction="100"><text>key error</text></answer>
  </question>

  <question type="truefalse">
    <name><text>s64</text></name>
    <questiontext format="plain_text"><text>Every if statement must have an else.</text></questiontext>
    <answer fraction="0"><text>true</text></answer>
    <answer fraction="100"><text>false</text></answer>
  </question>

  <question type="ordering">
    <name><text>s65</text></name>
    <questiontext format="plain_text"><text>Life of an object: what happens first, and what last?</text></questiontext>
    <layouttype>VERTICAL</layouttype>
    <selecttype>ALL</selecttype>
    <gradingtype>ALL_OR_NOTHING</gradingtype>
    <answer fraction="1" format="plain_text"><text>The class is defined</text></answer>
    <answer fraction="2" format="plain_text"><text>The constructor runs</text></answer>
    <answer fraction="3" format="plain_text"><text>Methods are called on the object</text></answer>
    <answer fraction="4" format="plain_text"><text>The destructor runs</text></answer>
  </question>
</quiz>
