<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/Python for Everybody</text></category>
  </question>

  <question type="multichoice">
    <name><text>b01</text></name>
    <questiontext format="plain_text"><text>Which part of the computer loses its information when the power goes off?</text></questiontext>
    <generalfeedback format="plain_text"><text>Main memory is fast but is wiped at power off.</text></generalfeedback>
    <single>true</single>
    <answer fraction="0" format="plain_text"><text>Secondary memory</text></answer>
    <answer fraction="100" format="plain_text"><text>Main memory</text></answer>
    <answer fraction="0" format="plain_text"><text>A USB stick</text></answer>
    <answer fraction="0" format="plain_text"><text>The disk drive</text></answer>
    <hint format="plain_text"><text>It is the fast storage that the CPU works with directly, not any kind of disk or stick.</text></hint>
  </question>

  <question type="multichoice">
    <name><text>b02</text></name>
    <questiontext format="plain_text"><text><![CDATA[What gets printed?

x = 7
if x > 10:
    print('big')
elif x % 2 == 1:
    print('odd')
else:
    print('small')]]></text></questiontext>
    <generalfeedback format="plain_text"><text>7 is not over 10, and 7 % 2 is 1.</text></generalfeedback>
    <single>true</single>
    <answer fraction="100" format="plain_text"><text>odd</text></answer>
    <answer fraction="0" format="plain_text"><text>big</text></answer>
    <answer fraction="0" format="plain_text"><text>small</text></answer>
    <answer fraction="0" format="plain_text"><text>odd and then small</text></answer>
  </question>

  <question type="multichoice">
    <name><text>b03</text></name>
    <questiontext format="plain_text"><text>A function that does not return a value is known as a</text></questiontext>
    <single>true</single>
    <answer fraction="0" format="plain_text"><text>fruitful function</text></answer>
    <answer fraction="100" format="plain_text"><text>void function</text></answer>
    <answer fraction="0" format="plain_text"><text>built-in function</text></answer>
    <answer fraction="0" format="plain_text"><text>deterministic function</text></answer>
  </question>

  <question type="multichoice">
    <name><text>b04</text></name>
    <questiontext format="html"><text><![CDATA[<p>Output of the following?</p><pre>line = 'From rahim@uni.edu Mon Jan 5'
words = line.split()
print(words[2])</pre>]]></text></questiontext>
    <single>true</single>
    <answer fraction="100" format="plain_text"><text>Mon</text></answer>
    <answer fraction="0" format="plain_text"><text>rahim@uni.edu</text></answer>
    <answer fraction="0" format="plain_text"><text>o</text></answer>
    <answer fraction="0" format="plain_text"><text>Jan</text></answer>
    <hint format="plain_text"><text>It can't be the email address or a single letter, and Jan is one too far.</text></hint>
  </question>

  <question type="multichoice">
    <name><text>b05</text></name>
    <questiontext format="plain_text"><text>You open an existing file with open('marks.txt', 'w'). What happens to the data that was in it?</text></questiontext>
    <generalfeedback format="plain_text"><text>Write mode starts the file fresh.</text></generalfeedback>
    <single>true</single>
    <answer fraction="0" format="plain_text"><text>New text is added after it</text></answer>
    <answer fraction="0" format="plain_text"><text>It is copied to a backup file</text></answer>
    <answer fraction="0" format="plain_text"><text>Python raises an error</text></answer>
    <answer fraction="100" format="plain_text"><text>It is cleared out</text></answer>
  </question>

  <question type="multichoice">
    <name><text>b06</text></name>
    <questiontext format="plain_text"><text>what does sorted([(2, 'b'), (1, 'z'), (2, 'a')])[1] evaluate to</text></questiontext>
    <single>true</single>
    <answer fraction="0" format="plain_text"><text>(1, 'z')</text></answer>
    <answer fraction="0" format="plain_text"><text>(2, 'b')</text></answer>
    <answer fraction="0" format="plain_text"><text>'z'</text></answer>
    <answer fraction="100" format="plain_text"><text>(2, 'a')</text></answer>
  </question>

  <question type="multichoice">
    <name><text>b07</text></name>
    <questiontext format="plain_text"><text>Tick all the reserved words.</text></questiontext>
    <single>false</single>
    <answer fraction="33.33333" format="plain_text"><text>while</text></answer>
    <answer fraction="33.33333" format="plain_text"><text>def</text></answer>
    <answer fraction="33.33333" format="plain_text"><text>import</text></answer>
    <answer fraction="-33.33333" format="plain_text"><text>print</text></answer>
    <answer fraction="-33.33333" format="plain_text"><text>loop</text></answer>
    <answer fraction="-33.33333" format="plain_text"><text>value</text></answer>
  </question>

  <question type="multichoice">
    <name><text>b08</text></name>
    <questiontext format="plain_text"><text>Which of the following can be used as a dictionary key? (more than one answer)</text></questiontext>
    <generalfeedback format="plain_text"><text>Keys must be hashable.</text></generalfeedback>
    <single>false</single>
    <answer fraction="33.33333" format="plain_text"><text>a string</text></answer>
    <answer fraction="33.33333" format="plain_text"><text>an integer</text></answer>
    <answer fraction="33.33333" format="plain_text"><text>a tuple of strings</text></answer>
    <answer fraction="-50" format="plain_text"><text>a list</text></answer>
    <answer fraction="-50" format="plain_text"><text>another dictionary</text></answer>
    <hint format="plain_text"><text>Re-read the part of the tuples chapter about composite keys.</text></hint>
  </question>

  <question type="multichoice">
    <name><text>b09</text></name>
    <questiontext format="markdown"><text><![CDATA[Given `t = ['a', 'b', 'c']`, select every statement that leaves `t` as `['a', 'c']`.]]></text></questiontext>
    <single>false</single>
    <answer fraction="33.33333" format="markdown"><text><![CDATA[`del t[1]`]]></text></answer>
    <answer fraction="33.33333" format="markdown"><text><![CDATA[`t.pop(1)`]]></text></answer>
    <answer fraction="33.33333" format="markdown"><text><![CDATA[`t.remove('b')`]]></text></answer>
    <answer fraction="-50" format="markdown"><text><![CDATA[`t.pop()`]]></text></answer>
    <answer fraction="-50" format="markdown"><text><![CDATA[`t = t.remove('b')`]]></text></answer>
  </question>

  <question type="multichoice">
    <name><text>b10</text></name>
    <questiontext format="plain_text"><text>x = 6 and y = 0. Which of these run WITHOUT a traceback?</text></questiontext>
    <generalfeedback format="plain_text"><text>Short-circuit evaluation skips the division.</text></generalfeedback>
    <single>false</single>
    <answer fraction="50" format="plain_text"><text><![CDATA[x < 2 and x / y > 2]]></text></answer>
    <answer fraction="50" format="plain_text"><text><![CDATA[x > 2 or x / y > 2]]></text></answer>
    <answer fraction="-50" format="plain_text"><text><![CDATA[x > 2 and x / y > 2]]></text></answer>
    <answer fraction="-50" format="plain_text"><text><![CDATA[x / y > 2 and y != 0]]></text></answer>
  </question>

  <question type="truefalse">
    <name><text>b11</text></name>
    <questiontext format="plain_text"><text>A compiler translates a program one line at a time while it runs.</text></questiontext>
    <generalfeedback format="plain_text"><text>That describes an interpreter.</text></generalfeedback>
    <answer fraction="0"><text>true</text></answer>
    <answer fraction="100"><text>false</text></answer>
    <hint format="plain_text"><text>Careful, I think you are mixing it up with the interpreter if you agree with this.</text></hint>
  </question>

  <question type="truefalse">
    <name><text>b12</text></name>
    <questiontext format="plain_text"><text>The random module produces numbers using a deterministic computation.</text></questiontext>
    <answer fraction="100"><text>true</text></answer>
    <answer fraction="0"><text>false</text></answer>
  </question>

  <question type="truefalse">
    <name><text>b13</text></name>
    <questiontext format="plain_text"><text>After a = [1, 2, 3] and b = [1, 2, 3], the expression a is b gives True.</text></questiontext>
    <generalfeedback format="plain_text"><text>They are equivalent but not identical.</text></generalfeedback>
    <answer fraction="0"><text>true</text></answer>
    <answer fraction="100"><text>false</text></answer>
  </question>

  <question type="truefalse">
    <name><text>b14</text></name>
    <questiontext format="plain_text"><text><![CDATA[True or false? This prints 2.

s = 'a\n'
print(len(s))]]></text></questiontext>
    <generalfeedback format="plain_text"><text>The newline is one character.</text></generalfeedback>
    <answer fraction="100"><text>true</text></answer>
    <answer fraction="0"><text>false</text></answer>
  </question>

  <question type="shortanswer">
    <name><text>b15</text></name>
    <questiontext format="plain_text"><text>What do we call the character that tells split where to break up a string?</text></questiontext>
    <usecase>0</usecase>
    <answer fraction="100"><text>delimiter</text></answer>
    <answer fraction="100"><text>a delimiter</text></answer>
    <answer fraction="100"><text>the delimiter</text></answer>
  </question>

  <question type="shortanswer">
    <name><text>b16</text></name>
    <questiontext format="plain_text"><text><![CDATA[Write the output:
fruit = 'pineapple'
print(fruit[4:7].upper())]]></text></questiontext>
    <usecase>1</usecase>
    <answer fraction="100"><text>APP</text></answer>
  </question>

  <question type="shortanswer">
    <name><text>b17</text></name>
    <questiontext format="plain_text"><text>Name the special method that Python calls when an object is being constructed (exact spelling).</text></questiontext>
    <usecase>1</usecase>
    <answer fraction="100"><text>__init__</text></answer>
    <answer fraction="100"><text>__init__()</text></answer>
  </question>

  <question type="shortanswer">
    <name><text>b18</text></name>
    <questiontext format="plain_text"><text>Which string method strips whitespace from the right side only? We used it on every line when reading files.</text></questiontext>
    <usecase>1</usecase>
    <answer fraction="100"><text>rstrip</text></answer>
    <answer fraction="100"><text>rstrip()</text></answer>
  </question>

  <question type="shortanswer">
    <name><text>b19</text></name>
    <questiontext format="markdown"><text><![CDATA[What is printed?

```python
def shout(w):
    print(w, end='')

r = shout('')
print(r)
```]]></text></questiontext>
    <usecase>1</usecase>
    <answer fraction="100"><text>None</text></answer>
    <hint format="plain_text"><text>Look at the last line of the function body and compare it with the examples in chapter 4.</text></hint>
  </question>

  <question type="numerical">
    <name><text>b20</text></name>
    <questiontext format="plain_text"><text><![CDATA[total = 0
for n in [4, 9, 2, 7]:
    if n > 3:
        total = total + n
print(total)

What number is displayed?]]></text></questiontext>
    <answer fraction="100"><text>20</text><tolerance>0</tolerance></answer>
    <hint format="plain_text"><text>Only 4, 9 and 7 get past the if.</text></hint>
    <hint format="plain_text"><text>Their sum is one more than nineteen.</text></hint>
  </question>

  <question type="numerical">
    <name><text>b21</text></name>
    <questiontext format="plain_text"><text>Evaluate 1 + 2 ** 3 / 4 * 5</text></questiontext>
    <answer fraction="100"><text>11</text><tolerance>0.01</tolerance></answer>
  </question>

  <question type="numerical">
    <name><text>b22</text></name>
    <questiontext format="plain_text"><text>data = 'user@mail.org'. What does data.find('.') return?</text></questiontext>
    <answer fraction="100"><text>9</text><tolerance>0</tolerance></answer>
  </question>

  <question type="numerical">
    <name><text>b23</text></name>
    <questiontext format="html"><text><![CDATA[<p>What is the output? Answer to 1 d.p.</p><pre>nums = [3, 8, 8, 4, 10, 2]
print(sum(nums) / len(nums))</pre>]]></text></questiontext>
    <answer fraction="100"><text>5.8</text><tolerance>0.05</tolerance></answer>
  </question>

  <question type="cloze">
    <name><text>b24</text></name>
    <questiontext format="plain_text"><text>A(n) {1:SHORTANSWER:=argument} is the value you supply in a function call; inside the function it is assigned to a variable called a(n) {1:SHORTANSWER:=parameter}.</text></questiontext>
  </question>

  <question type="cloze">
    <name><text>b25</text></name>
    <questiontext format="markdown"><text><![CDATA[Complete the word counter.

```python
counts = dict()
for w in words:
    counts[w] = counts.{1:SHORTANSWER_C:=get}(w, {1:NUMERICAL:=0:0}) + 1
```]]></text></questiontext>
    <hint format="plain_text"><text>Use get, with zero as the default.</text></hint>
  </question>

  <question type="cloze">
    <name><text>b26</text></name>
    <questiontext format="plain_text"><text>Strings are {1:MULTICHOICE:mutable~=immutable}, and the operator % on two integers gives the {1:MULTICHOICE:quotient~=remainder~percentage}.</text></questiontext>
  </question>

  <question type="cloze">
    <name><text>b27</text></name>
    <questiontext format="plain_text"><text><![CDATA[The program must skip the lines that don't begin with From:

for line in fhand:
    if not line.{1:SHORTANSWER_C:=startswith}('From:'):
        {1:SHORTANSWER_C:=continue}
    print(line)]]></text></questiontext>
  </question>

  <question type="ordering">
    <name><text>b28</text></name>
    <questiontext format="plain_text"><text>Arrange the lines so the program counts the a's in banana and prints the count once.</text></questiontext>
    <layouttype>VERTICAL</layouttype>
    <selecttype>ALL</selecttype>
    <gradingtype>ALL_OR_NOTHING</gradingtype>
    <answer fraction="1" format="markdown"><text><![CDATA[`count = 0`]]></text></answer>
    <answer fraction="2" format="markdown"><text><![CDATA[`for letter in 'banana':`]]></text></answer>
    <answer fraction="3" format="markdown"><text><![CDATA[`    if letter == 'a':`]]></text></answer>
    <answer fraction="4" format="markdown"><text><![CDATA[`        count = count + 1`]]></text></answer>
    <answer fraction="5" format="markdown"><text><![CDATA[`print(count)`]]></text></answer>
  </question>

  <question type="ordering">
    <name><text>b29</text></name>
    <questiontext format="plain_text"><text>Order these from highest precedence to lowest.</text></questiontext>
    <layouttype>VERTICAL</layouttype>
    <selecttype>ALL</selecttype>
    <gradingtype>ALL_OR_NOTHING</gradingtype>
    <answer fraction="1" format="plain_text"><text>Parentheses</text></answer>
    <answer fraction="2" format="plain_text"><text>Exponentiation</text></answer>
    <answer fraction="3" format="plain_text"><text>Multiplication and division</text></answer>
    <answer fraction="4" format="plain_text"><text>Addition and subtraction</text></answer>
    <hint format="plain_text"><text>Brackets go at the very top and plus/minus at the bottom.</text></hint>
  </question>

  <question type="ordering">
    <name><text>b30</text></name>
    <questiontext format="plain_text"><text>Put the stages of the DSU pattern in the right sequence</text></questiontext>
    <layouttype>VERTICAL</layouttype>
    <selecttype>ALL</selecttype>
    <gradingtype>ALL_OR_NOTHING</gradingtype>
    <answer fraction="1" format="plain_text"><text>Build a list of tuples with the sort key in front</text></answer>
    <answer fraction="2" format="plain_text"><text>Sort the list of tuples</text></answer>
    <answer fraction="3" format="plain_text"><text>Extract the original elements from the tuples</text></answer>
  </question>

  <question type="ordering">
    <name><text>b31</text></name>
    <questiontext format="plain_text"><text>Unscramble. Output should be: be-to</text></questiontext>
    <layouttype>VERTICAL</layouttype>
    <selecttype>ALL</selecttype>
    <gradingtype>ALL_OR_NOTHING</gradingtype>
    <answer fraction="1" format="plain_text"><text>s = 'to be'</text></answer>
    <answer fraction="2" format="plain_text"><text>t = s.split()</text></answer>
    <answer fraction="3" format="plain_text"><text>t.sort()</text></answer>
    <answer fraction="4" format="plain_text"><text>r = '-'.join(t)</text></answer>
    <answer fraction="5" format="plain_text"><text>print(r)</text></answer>
  </question>

  <question type="matching">
    <name><text>b32</text></name>
    <questiontext format="plain_text"><text>Match the OOP terms</text></questiontext>
    <subquestion format="plain_text"><text>class</text><answer><text>a template for making objects</text></answer></subquestion>
    <subquestion format="plain_text"><text>attribute</text><answer><text>a variable that is part of a class</text></answer></subquestion>
    <subquestion format="plain_text"><text>method</text><answer><text>a function inside a class</text></answer></subquestion>
    <subquestion format="plain_text"><text>inheritance</text><answer><text>making a new class by extending an old one</text></answer></subquestion>
  </question>

  <question type="matching">
    <name><text>b33</text></name>
    <questiontext format="plain_text"><text>s = 'Monty Python'. Match up the expression and its value.</text></questiontext>
    <subquestion format="plain_text"><text>s[0:5]</text><answer><text>Monty</text></answer></subquestion>
    <subquestion format="plain_text"><text>s[6:]</text><answer><text>Python</text></answer></subquestion>
    <subquestion format="plain_text"><text>s[-1]</text><answer><text>n</text></answer></subquestion>
    <subquestion format="plain_text"><text>s[1]</text><answer><text>o</text></answer></subquestion>
    <hint format="plain_text"><text>Number the characters first.</text></hint>
  </question>

  <question type="matching">
    <name><text>b34</text></name>
    <questiontext format="plain_text"><text>Link each kind of error with its description.</text></questiontext>
    <subquestion format="plain_text"><text>Syntax error</text><answer><text>You broke the grammar rules of Python</text></answer></subquestion>
    <subquestion format="plain_text"><text>Logic error</text><answer><text>The statements are in the wrong order or relate wrongly</text></answer></subquestion>
    <subquestion format="plain_text"><text>Semantic error</text><answer><text>The program runs but does not do what you meant</text></answer></subquestion>
  </question>

  <question type="matching">
    <name><text>b35</text></name>
    <questiontext format="plain_text"><text>Mutable or immutable?</text></questiontext>
    <subquestion format="plain_text"><text>list</text><answer><text>mutable</text></answer></subquestion>
    <subquestion format="plain_text"><text>dictionary</text><answer><text>mutable</text></answer></subquestion>
    <subquestion format="plain_text"><text>string</text><answer><text>immutable</text></answer></subquestion>
    <subquestion format="plain_text"><text>tuple</text><answer><text>immutable</text></answer></subquestion>
    <hint format="plain_text"><text>Lists and dictionaries belong in the same group, the one you can edit.</text></hint>
  </question>

  <question type="matching">
    <name><text>b36</text></name>
    <questiontext format="plain_text"><text>What type does each expression produce in Python 3?</text></questiontext>
    <subquestion format="plain_text"><text>10 / 2</text><answer><text>float</text></answer></subquestion>
    <subquestion format="plain_text"><text>10 // 2</text><answer><text>int</text></answer></subquestion>
    <subquestion format="plain_text"><text>len('10')</text><answer><text>int</text></answer></subquestion>
    <subquestion format="plain_text"><text>'10' * 2</text><answer><text>str</text></answer></subquestion>
    <subquestion format="plain_text"><text>float(10)</text><answer><text>float</text></answer></subquestion>
    <subquestion format="plain_text"><text>str(10)</text><answer><text>str</text></answer></subquestion>
  </question>

  <question type="matching">
    <name><text>b37</text></name>
    <questiontext format="plain_text"><text>Sort these into fruitful and void (t is a list of numbers)</text></questiontext>
    <subquestion format="plain_text"><text>math.sqrt(5)</text><answer><text>fruitful</text></answer></subquestion>
    <subquestion format="plain_text"><text>max(t)</text><answer><text>fruitful</text></answer></subquestion>
    <subquestion format="plain_text"><text>t.pop()</text><answer><text>fruitful</text></answer></subquestion>
    <subquestion format="plain_text"><text>t.sort()</text><answer><text>void</text></answer></subquestion>
    <subquestion format="plain_text"><text>t.append(1)</text><answer><text>void</text></answer></subquestion>
  </question>

  <question type="essay">
    <name><text>b38</text></name>
    <questiontext format="plain_text"><text>Give two reasons for dividing a program into functions.</text></questiontext>
    <graderinfo format="plain_text"><text>Naming a group of statements makes the program easier to read and debug. Functions remove repeated code, so a change is made in one place. A well-designed function can be reused in other programs.</text></graderinfo>
  </question>

  <question type="essay">
    <name><text>b39</text></name>
    <questiontext format="plain_text"><text><![CDATA[A student's program crashes on blank lines. Explain why and fix it.

for line in fhand:
    words = line.split()
    if words[0] != 'From': continue
    print(words[2])]]></text></questiontext>
    <graderinfo format="plain_text"><text>Splitting a blank line gives an empty list, so words[0] raises an IndexError. Add a guardian before it: if len(words) == 0: continue</text></graderinfo>
    <hint format="plain_text"><text>Try a tiny file with three lines and print your variables as you go.</text></hint>
  </question>

  <question type="essay">
    <name><text>b40</text></name>
    <questiontext format="plain_text"><text>Why is it usually better to read a very large file with a for loop than with read()? 2-3 sentences.</text></questiontext>
    <graderinfo format="plain_text"><text>read() loads the whole file into main memory as one string, and a large file may not fit. The for loop reads one line at a time and discards it, so it needs very little memory.</text></graderinfo>
  </question>

  <question type="multichoice">
    <name><text>b41</text></name>
    <questiontext format="plain_text"><text><![CDATA[About tuples:

i. they can be compared with <
ii. they have a sort method
iii. they can appear on the left side of an assignment

Which is correct?]]></text></questiontext>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answer fraction="0" format="plain_text"><text>i and ii</text></answer>
    <answer fraction="100" format="plain_text"><text>i and iii</text></answer>
    <answer fraction="0" format="plain_text"><text>ii and iii</text></answer>
    <answer fraction="0" format="plain_text"><text>i, ii and iii</text></answer>
  </question>

  <question type="multichoice">
    <name><text>b42</text></name>
    <questiontext format="plain_text"><text><![CDATA[d = {'a': 1, 'b': 2}

i. 1 in d is True
ii. len(d) is 2
iii. d.get('c', 5) is 5

Which of the above are right?]]></text></questiontext>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answer fraction="0" format="plain_text"><text>i and ii</text></answer>
    <answer fraction="0" format="plain_text"><text>i and iii</text></answer>
    <answer fraction="100" format="plain_text"><text>ii and iii</text></answer>
    <answer fraction="0" format="plain_text"><text>i, ii and iii</text></answer>
    <hint format="plain_text"><text>Go through them one by one with the dictionary chapter open.</text></hint>
  </question>

  <question type="multichoice">
    <name><text>b43</text></name>
    <questiontext format="plain_text"><text><![CDATA[In Python, a variable name -

i. may contain underscores
ii. may contain digits
iii. may start with a digit

Which one is correct?]]></text></questiontext>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answer fraction="100" format="plain_text"><text>i and ii</text></answer>
    <answer fraction="0" format="plain_text"><text>i and iii</text></answer>
    <answer fraction="0" format="plain_text"><text>ii and iii</text></answer>
    <answer fraction="0" format="plain_text"><text>i, ii and iii</text></answer>
  </question>

  <question type="multichoice">
    <name><text>b44</text></name>
    <questiontext format="markdown"><text><![CDATA[Read the code and answer.

```python
n = 5
while True:
    n = n - 2
    if n < 0:
        break
print(n)
```

i. The loop body is entered three times
ii. The output is -1
iii. Without the if and the break the loop would be infinite

Which are true?]]></text></questiontext>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answer fraction="0" format="plain_text"><text>i and ii</text></answer>
    <answer fraction="0" format="plain_text"><text>i and iii</text></answer>
    <answer fraction="0" format="plain_text"><text>ii and iii</text></answer>
    <answer fraction="100" format="plain_text"><text>i, ii and iii</text></answer>
  </question>

  <question type="multichoice">
    <name><text>b45</text></name>
    <questiontext format="plain_text"><text><![CDATA[class Counter:
    x = 0
    def tick(self):
        self.x = self.x + 1

a = Counter()
b = Counter()
a.tick()
a.tick()
b.tick()
print(a.x, b.x)

The output is:]]></text></questiontext>
    <generalfeedback format="plain_text"><text>Each instance has its own x.</text></generalfeedback>
    <single>true</single>
    <answer fraction="100" format="plain_text"><text>2 1</text></answer>
    <answer fraction="0" format="plain_text"><text>3 3</text></answer>
    <answer fraction="0" format="plain_text"><text>2 2</text></answer>
    <answer fraction="0" format="plain_text"><text>0 0</text></answer>
  </question>
</quiz>
