<?xml version="1.0" encoding="UTF-8"?>
<quiz>
<question type="multichoice">
<name><text>q01</text></name>
<questiontext format="plain_text"><text>A set of steps for solving a whole category of problems is called</text></questiontext>
<single>true</single><answer fraction="100" format="plain_text"><text>an algorithm</text></answer><answer fraction="0" format="plain_text"><text>a traceback</text></answer><answer fraction="0" format="plain_text"><text>an expression</text></answer><answer fraction="0" format="plain_text"><text>a prompt</text></answer><hint format="plain_text"><text>Starts with "algo" and you have heard it about Facebook.</text></hint>
</question>

<question type="multichoice">
<name><text>q02</text></name>
<questiontext format="plain_text"><text>What will Nabil see?

temp = 25
if temp &gt; 25:
    if temp &gt; 35:
        print('hot')
    else:
        print('warm')
else:
    print('cool')</text></questiontext>
<single>true</single><answer fraction="0" format="plain_text"><text>hot</text></answer><answer fraction="0" format="plain_text"><text>warm</text></answer><answer fraction="100" format="plain_text"><text>cool</text></answer><answer fraction="0" format="plain_text"><text>nothing</text></answer>
</question>

<question type="multichoice">
<name><text>q03</text></name>
<questiontext format="plain_text"><text>Python dictionaries find a key quickly however big they grow. Which technique is behind this?</text></questiontext>
<single>true</single><answer fraction="100" format="plain_text"><text>hash table</text></answer><answer fraction="0" format="plain_text"><text>linear search</text></answer><answer fraction="0" format="plain_text"><text>bubble sort</text></answer><answer fraction="0" format="plain_text"><text>slicing</text></answer><hint format="plain_text"><text>We never did sorting here, slicing is for sequences, and searching one by one would be slow.</text></hint>
</question>

<question type="multichoice">
<name><text>q04</text></name>
<questiontext format="html"><text>&lt;p&gt;Select the output&lt;/p&gt;&lt;pre&gt;t = ['a', 'b', 'c', 'd', 'e']
del t[:2]
print(t[:-1])&lt;/pre&gt;</text></questiontext>
<single>true</single><answer fraction="0" format="plain_text"><text>['b', 'c']</text></answer><answer fraction="0" format="plain_text"><text>['b', 'c', 'd']</text></answer><answer fraction="0" format="plain_text"><text>['a', 'd']</text></answer><answer fraction="100" format="plain_text"><text>['c', 'd']</text></answer>
</question>

<question type="multichoice">
<name><text>q05</text></name>
<questiontext format="plain_text"><text>Which one helps you see invisible tabs and newlines in a string while debugging?</text></questiontext>
<single>true</single><answer fraction="0" format="plain_text"><text>len</text></answer><answer fraction="100" format="plain_text"><text>repr</text></answer><answer fraction="0" format="plain_text"><text>str</text></answer><answer fraction="0" format="plain_text"><text>input</text></answer><hint format="plain_text"><text>Look again at the Debugging part of the files chapter.</text></hint>
</question>

<question type="multichoice">
<name><text>q06</text></name>
<questiontext format="markdown"><text>```python
def bump(n):
    n = n + 5
    return n
n = 3
m = bump(n)
print(m, n)
```

The result is -</text></questiontext>
<single>true</single><answer fraction="0" format="plain_text"><text>3 3</text></answer><answer fraction="0" format="plain_text"><text>8 8</text></answer><answer fraction="0" format="plain_text"><text>3 8</text></answer><answer fraction="100" format="plain_text"><text>8 3</text></answer>
</question>

<question type="multichoice">
<name><text>q07</text></name>
<questiontext format="plain_text"><text>Tick whichever are methods of a dictionary.</text></questiontext>
<single>false</single><answer fraction="33.33333" format="plain_text"><text>keys</text></answer><answer fraction="-33.33333" format="plain_text"><text>append</text></answer><answer fraction="33.33333" format="plain_text"><text>values</text></answer><answer fraction="-33.33333" format="plain_text"><text>split</text></answer><answer fraction="33.33333" format="plain_text"><text>get</text></answer>
</question>

<question type="multichoice">
<name><text>q08</text></name>
<questiontext format="plain_text"><text>word = 'padma'. Which are True? More than one.</text></questiontext>
<single>false</single><answer fraction="33.33333" format="plain_text"><text>'ad' in word</text></answer><answer fraction="-33.33333" format="plain_text"><text>'pm' in word</text></answer><answer fraction="33.33333" format="plain_text"><text>word &lt; 'teesta'</text></answer><answer fraction="-33.33333" format="plain_text"><text>word[1] == 'p'</text></answer><answer fraction="33.33333" format="plain_text"><text>word.endswith('a')</text></answer><hint format="plain_text"><text>Only the second and the fourth are False.</text></hint>
</question>

<question type="multichoice">
<name><text>q09</text></name>
<questiontext format="plain_text"><text>Which of these create a tuple? (choose all)</text></questiontext>
<single>false</single><answer fraction="33.33333" format="plain_text"><text>(7,)</text></answer><answer fraction="-33.33333" format="plain_text"><text>(7)</text></answer><answer fraction="33.33333" format="plain_text"><text>tuple('ab')</text></answer><answer fraction="-33.33333" format="plain_text"><text>[7, 8]</text></answer><answer fraction="33.33333" format="plain_text"><text>()</text></answer>
</question>

<question type="multichoice">
<name><text>q10</text></name>
<questiontext format="plain_text"><text>From the list, mark the things that are syntax errors.</text></questiontext>
<single>false</single><answer fraction="50.0" format="plain_text"><text>leaving out the colon after if</text></answer><answer fraction="-50.0" format="plain_text"><text>dividing by zero</text></answer><answer fraction="50.0" format="plain_text"><text>not closing a quotation mark</text></answer><answer fraction="-50.0" format="plain_text"><text>using + where you meant *</text></answer>
</question>

<question type="multichoice">
<name><text>q11</text></name>
<questiontext format="markdown"><text>`x = 9`. Select each line after which x is a float.</text></questiontext>
<single>false</single><answer fraction="50.0" format="plain_text"><text>x = x / 3</text></answer><answer fraction="-50.0" format="plain_text"><text>x = x // 2</text></answer><answer fraction="50.0" format="plain_text"><text>x = x + 0.0</text></answer><answer fraction="-50.0" format="plain_text"><text>x = x % 4</text></answer>
</question>

<question type="multichoice">
<name><text>q12</text></name>
<questiontext format="plain_text"><text>What can an object contain, according to chapter 14? Tick all that apply</text></questiontext>
<single>false</single><answer fraction="50.0" format="plain_text"><text>data</text></answer><answer fraction="50.0" format="plain_text"><text>code</text></answer><answer fraction="-50.0" format="plain_text"><text>its own CPU</text></answer><answer fraction="-50.0" format="plain_text"><text>its own operating system</text></answer>
</question>

<question type="truefalse">
<name><text>q13</text></name>
<questiontext format="plain_text"><text>A function definition has to be executed before the first time the function is called.</text></questiontext>
<answer fraction="100" format="plain_text"><text>true</text></answer><answer fraction="0" format="plain_text"><text>false</text></answer>
</question>

<question type="truefalse">
<name><text>q14</text></name>
<questiontext format="plain_text"><text>'100' &lt; '25' gives False in Python.</text></questiontext>
<answer fraction="0" format="plain_text"><text>true</text></answer><answer fraction="100" format="plain_text"><text>false</text></answer><hint format="plain_text"><text>Strings compare by first character and '1' comes before '2', so I would not agree with this.</text></hint>
</question>

<question type="truefalse">
<name><text>q15</text></name>
<questiontext format="plain_text"><text>T/F: the second print shows the same length as the first (the file is not empty).

f = open("poem.txt")
print(len(f.read()))
print(len(f.read()))</text></questiontext>
<answer fraction="0" format="plain_text"><text>true</text></answer><answer fraction="100" format="plain_text"><text>false</text></answer>
</question>

<question type="truefalse">
<name><text>q16</text></name>
<questiontext format="plain_text"><text>There is no limit on the number of elif branches in a chained conditional.</text></questiontext>
<answer fraction="100" format="plain_text"><text>true</text></answer><answer fraction="0" format="plain_text"><text>false</text></answer>
</question>

<question type="truefalse">
<name><text>q17</text></name>
<questiontext format="plain_text"><text>After d = {'a': 1} and d['a'] = 2, len(d) is still 1. Right or wrong?</text></questiontext>
<answer fraction="100" format="plain_text"><text>true</text></answer><answer fraction="0" format="plain_text"><text>false</text></answer><hint format="plain_text"><text>Draw the dictionary on paper after each statement.</text></hint>
</question>

<question type="shortanswer">
<name><text>q18</text></name>
<questiontext format="plain_text"><text>The list of functions that were running, printed when an exception happens, is called a ____.</text></questiontext>
<usecase>0</usecase><answer fraction="100" format="plain_text"><text>traceback</text></answer><answer fraction="100" format="plain_text"><text>a traceback</text></answer><hint format="plain_text"><text>The word begins with "trace".</text></hint><hint format="plain_text"><text>It finishes with the opposite of front.</text></hint>
</question>

<question type="shortanswer">
<name><text>q19</text></name>
<questiontext format="plain_text"><text>Write what appears on screen.

s = 'chira muri gur'
w = s.split()
print(w[-1] + '-' + w[1])</text></questiontext>
<usecase>0</usecase><answer fraction="100" format="plain_text"><text>gur-muri</text></answer>
</question>

<question type="shortanswer">
<name><text>q20</text></name>
<questiontext format="plain_text"><text>Which keyword begins a function definition?</text></questiontext>
<usecase>0</usecase><answer fraction="100" format="plain_text"><text>def</text></answer>
</question>

<question type="shortanswer">
<name><text>q21</text></name>
<questiontext format="markdown"><text>output?

```python
s = 'banana'
t = s.replace('a', 'o')
s = s.upper()
print(t)
```</text></questiontext>
<usecase>0</usecase><answer fraction="100" format="plain_text"><text>bonono</text></answer>
</question>

<question type="shortanswer">
<name><text>q22</text></name>
<questiontext format="plain_text"><text>What is the rarely used method called that runs just before an object is thrown away? (glossary word)</text></questiontext>
<usecase>0</usecase><answer fraction="100" format="plain_text"><text>destructor</text></answer><answer fraction="100" format="plain_text"><text>the destructor</text></answer><answer fraction="100" format="plain_text"><text>__del__</text></answer>
</question>

<question type="shortanswer">
<name><text>q23</text></name>
<questiontext format="plain_text"><text>Give the exact output
r = [(72, 'Arif'), (91, 'Tuli'), (91, 'Babu')]
r.sort(reverse=True)
print(r[0][1])</text></questiontext>
<usecase>0</usecase><answer fraction="100" format="plain_text"><text>Tuli</text></answer>
</question>

<question type="numerical">
<name><text>q24</text></name>
<questiontext format="plain_text"><text>A rickshaw ride takes 135 minutes.

m = 135
print(m // 60 + m % 60)

What is printed?</text></questiontext>
<answer fraction="100" format="plain_text"><text>17</text><tolerance>0</tolerance></answer><hint format="plain_text"><text>135 // 60 is 2 and the remainder is 15. Now just add.</text></hint>
</question>

<question type="numerical">
<name><text>q25</text></name>
<questiontext format="markdown"><text>Dry run this.

```python
p = 1
for n in [2, 0, 3, 4, -1, 5]:
    if n == 0:
        continue
    if n &lt; 0:
        break
    p = p * n
print(p)
```</text></questiontext>
<answer fraction="100" format="plain_text"><text>24</text><tolerance>0</tolerance></answer><hint format="plain_text"><text>Make a table with one column for n and one for p.</text></hint>
</question>

<question type="numerical">
<name><text>q26</text></name>
<questiontext format="plain_text"><text>How many characters does the newline count as in a Python string?</text></questiontext>
<answer fraction="100" format="plain_text"><text>1</text><tolerance>0</tolerance></answer>
</question>

<question type="numerical">
<name><text>q27</text></name>
<questiontext format="plain_text"><text>d = {}
for c in 'mississippi':
    d[c] = d.get(c, 0) + 1
print(d['s'] * 10 + d['p'])

Enter the number.</text></questiontext>
<answer fraction="100" format="plain_text"><text>42</text><tolerance>0</tolerance></answer>
</question>

<question type="numerical">
<name><text>q28</text></name>
<questiontext format="html"><text>&lt;p&gt;Find the final balance.&lt;/p&gt;&lt;pre&gt;class Wallet:
    def __init__(self, tk):
        self.tk = tk
    def spend(self, n):
        self.tk = self.tk - n
w = Wallet(100)
w.spend(20)
w.spend(15)
print(w.tk)&lt;/pre&gt;</text></questiontext>
<answer fraction="100" format="plain_text"><text>65</text><tolerance>0</tolerance></answer>
</question>

<question type="numerical">
<name><text>q29</text></name>
<questiontext format="plain_text"><text>random.randint(3, 8) - how many different values can it return?</text></questiontext>
<answer fraction="100" format="plain_text"><text>6</text><tolerance>0</tolerance></answer>
</question>

<question type="cloze">
<name><text>q30</text></name>
<questiontext format="plain_text"><text>A list inside another list is a {1:SHORTANSWER:=nested} list. Each value in a list is called an {1:SHORTANSWER:=element~=item}.</text></questiontext>

</question>

<question type="cloze">
<name><text>q31</text></name>
<questiontext format="markdown"><text>Complete it so that it prints 3 2 1 and stops.

```python
n = 3
{1:SHORTANSWER_C:=while} n &gt; 0:
    print(n)
    n = n - {1:NUMERICAL:=1:0}
```</text></questiontext>
<hint format="plain_text"><text>It is a while loop going down by one.</text></hint>
</question>

<question type="cloze">
<name><text>q32</text></name>
<questiontext format="plain_text"><text>Writing a dot between the module name and function name is {1:MULTICHOICE:=dot notation~slicing~composition}. The trig functions in math take angles in {1:MULTICHOICE:degrees~=radians~grades}.</text></questiontext>

</question>

<question type="cloze">
<name><text>q33</text></name>
<questiontext format="plain_text"><text>Turn 'tea' into a list of letters and glue it back:

t = {1:SHORTANSWER_C:=list}('tea')
s = ''.{1:SHORTANSWER_C:=join}(t)</text></questiontext>

</question>

<question type="cloze">
<name><text>q34</text></name>
<questiontext format="plain_text"><text>With s = 'Barishal', s[2:5] is {1:SHORTANSWER_C:=ris} and len(s[5:]) is {1:NUMERICAL:=3:0}.</text></questiontext>

</question>

<question type="cloze">
<name><text>q35</text></name>
<questiontext format="plain_text"><text>Putting an extra check first in an and expression so the later part cannot crash is the {1:SHORTANSWER:=guardian} pattern. A condition is always a {1:MULTICHOICE:string~=boolean~float} expression.</text></questiontext>
<hint format="plain_text"><text>Both words are in the chapter 3 glossary.</text></hint>
</question>

<question type="ordering">
<name><text>q36</text></name>
<questiontext format="plain_text"><text>Fix the order so the lines of notes.txt are counted.</text></questiontext>
<layouttype>VERTICAL</layouttype><selecttype>ALL</selecttype><gradingtype>ALL_OR_NOTHING</gradingtype><answer fraction="1" format="markdown"><text>`fh = open('notes.txt'); n = 0`</text></answer><answer fraction="2" format="markdown"><text>`for line in fh:`</text></answer><answer fraction="3" format="markdown"><text>`    n = n + 1`</text></answer><answer fraction="4" format="markdown"><text>`print('Lines:', n)`</text></answer>
</question>

<question type="ordering">
<name><text>q37</text></name>
<questiontext format="plain_text"><text>Finding the most common word in a file: arrange the steps.</text></questiontext>
<layouttype>VERTICAL</layouttype><selecttype>ALL</selecttype><gradingtype>ALL_OR_NOTHING</gradingtype><answer fraction="1" format="plain_text"><text>Open the file</text></answer><answer fraction="2" format="plain_text"><text>Split each line into words</text></answer><answer fraction="3" format="plain_text"><text>Count the words in a dictionary</text></answer><answer fraction="4" format="plain_text"><text>Sort the (count, word) pairs, biggest first</text></answer><answer fraction="5" format="plain_text"><text>Print the first pair</text></answer><hint format="plain_text"><text>Splitting comes straight after opening, then counting; printing is last.</text></hint>
</question>

<question type="ordering">
<name><text>q38</text></name>
<questiontext format="plain_text"><text>Shortest to longest - order these by len().</text></questiontext>
<layouttype>VERTICAL</layouttype><selecttype>ALL</selecttype><gradingtype>ALL_OR_NOTHING</gradingtype><answer fraction="1" format="markdown"><text>`''`</text></answer><answer fraction="2" format="markdown"><text>`[[1, 2, 3]]`</text></answer><answer fraction="3" format="markdown"><text>`{'a': 1, 'b': 2}`</text></answer><answer fraction="4" format="markdown"><text>`'a b'`</text></answer><answer fraction="5" format="markdown"><text>`(0, 0, 0, 0)`</text></answer>
</question>

<question type="ordering">
<name><text>q39</text></name>
<questiontext format="plain_text"><text>In what order does Python carry out the operations in 20 - (1 + 2) ** 2 * 2 ?</text></questiontext>
<layouttype>VERTICAL</layouttype><selecttype>ALL</selecttype><gradingtype>ALL_OR_NOTHING</gradingtype><answer fraction="1" format="plain_text"><text>the addition</text></answer><answer fraction="2" format="plain_text"><text>the power</text></answer><answer fraction="3" format="plain_text"><text>the multiplication</text></answer><answer fraction="4" format="plain_text"><text>the subtraction</text></answer>
</question>

<question type="ordering">
<name><text>q40</text></name>
<questiontext format="plain_text"><text>Jumbled program. It should print 5.</text></questiontext>
<layouttype>VERTICAL</layouttype><selecttype>ALL</selecttype><gradingtype>ALL_OR_NOTHING</gradingtype><answer fraction="1" format="markdown"><text>`class Dog:`</text></answer><answer fraction="2" format="markdown"><text>`    legs = 4`</text></answer><answer fraction="3" format="markdown"><text>`d = Dog()`</text></answer><answer fraction="4" format="markdown"><text>`d.legs = d.legs + 1`</text></answer><answer fraction="5" format="markdown"><text>`print(d.legs)`</text></answer>
</question>

<question type="ordering">
<name><text>q41</text></name>
<questiontext format="plain_text"><text>From writing to result with a compiled language. What is the sequence?</text></questiontext>
<layouttype>VERTICAL</layouttype><selecttype>ALL</selecttype><gradingtype>ALL_OR_NOTHING</gradingtype><answer fraction="1" format="plain_text"><text>Programmer writes source code</text></answer><answer fraction="2" format="plain_text"><text>Compiler translates it</text></answer><answer fraction="3" format="plain_text"><text>Machine code is saved in a file</text></answer><answer fraction="4" format="plain_text"><text>CPU runs the machine code</text></answer>
</question>

<question type="matching">
<name><text>q42</text></name>
<questiontext format="plain_text"><text>Tuple chapter words - match</text></questiontext>
<subquestion format="plain_text"><text>singleton</text><answer><text>a sequence with one element</text></answer></subquestion><subquestion format="plain_text"><text>gather</text><answer><text>collecting arguments into a tuple</text></answer></subquestion><subquestion format="plain_text"><text>scatter</text><answer><text>treating a sequence as a list of arguments</text></answer></subquestion><subquestion format="plain_text"><text>comparable</text><answer><text>can be checked for greater, less or equal</text></answer></subquestion>
</question>

<question type="matching">
<name><text>q43</text></name>
<questiontext format="plain_text"><text>n = [4, 9, 1, 6]. Match.</text></questiontext>
<subquestion format="plain_text"><text>max(n)</text><answer><text>9</text></answer></subquestion><subquestion format="plain_text"><text>min(n)</text><answer><text>1</text></answer></subquestion><subquestion format="plain_text"><text>sum(n)</text><answer><text>20</text></answer></subquestion><subquestion format="plain_text"><text>n[-1]</text><answer><text>6</text></answer></subquestion><subquestion format="plain_text"><text>len(n)</text><answer><text>4</text></answer></subquestion><hint format="plain_text"><text>sum goes with 20 and n[-1] with 6.</text></hint>
</question>

<question type="matching">
<name><text>q44</text></name>
<questiontext format="plain_text"><text>Join the list method with what it does</text></questiontext>
<subquestion format="plain_text"><text>append</text><answer><text>adds one item at the end</text></answer></subquestion><subquestion format="plain_text"><text>extend</text><answer><text>adds all items of another list</text></answer></subquestion><subquestion format="plain_text"><text>pop</text><answer><text>takes out by position and returns it</text></answer></subquestion><subquestion format="plain_text"><text>remove</text><answer><text>takes out by value</text></answer></subquestion>
</question>

<question type="matching">
<name><text>q45</text></name>
<questiontext format="plain_text"><text>What does each one evaluate to?</text></questiontext>
<subquestion format="plain_text"><text>'3' * 2</text><answer><text>'33'</text></answer></subquestion><subquestion format="plain_text"><text>3 * 2</text><answer><text>6</text></answer></subquestion><subquestion format="plain_text"><text>'3' + '2'</text><answer><text>'32'</text></answer></subquestion><subquestion format="plain_text"><text>3 / 2</text><answer><text>1.5</text></answer></subquestion><subquestion format="plain_text"><text>3 ** 2</text><answer><text>9</text></answer></subquestion>
</question>

<question type="matching">
<name><text>q46</text></name>
<questiontext format="plain_text"><text>Match the following (file chapter)</text></questiontext>
<subquestion format="plain_text"><text>'w'</text><answer><text>mode for writing</text></answer></subquestion><subquestion format="plain_text"><text>'r'</text><answer><text>mode for reading</text></answer></subquestion><subquestion format="plain_text"><text>\n</text><answer><text>end of a line</text></answer></subquestion><subquestion format="plain_text"><text>\t</text><answer><text>a tab</text></answer></subquestion>
</question>

<question type="matching">
<name><text>q47</text></name>
<questiontext format="plain_text"><text>d = {'ul': 3, 'am': 8}. Pair each expression with its value.</text></questiontext>
<subquestion format="plain_text"><text>d['am']</text><answer><text>8</text></answer></subquestion><subquestion format="plain_text"><text>d.get('jam', 0)</text><answer><text>0</text></answer></subquestion><subquestion format="plain_text"><text>'ul' in d</text><answer><text>True</text></answer></subquestion><subquestion format="plain_text"><text>d.get('jam')</text><answer><text>None</text></answer></subquestion><hint format="plain_text"><text>Think about what get does with its second argument.</text></hint>
</question>

<question type="matching">
<name><text>q48</text></name>
<questiontext format="plain_text"><text>Keeps its data without power, or loses it? Sort them.</text></questiontext>
<subquestion format="plain_text"><text>pen drive</text><answer><text>keeps it</text></answer></subquestion><subquestion format="plain_text"><text>RAM</text><answer><text>loses it</text></answer></subquestion><subquestion format="plain_text"><text>hard disk</text><answer><text>keeps it</text></answer></subquestion><subquestion format="plain_text"><text>a variable in a running program</text><answer><text>loses it</text></answer></subquestion><subquestion format="plain_text"><text>a saved text file</text><answer><text>keeps it</text></answer></subquestion>
</question>

<question type="matching">
<name><text>q49</text></name>
<questiontext format="plain_text"><text>Expression or statement? Classify</text></questiontext>
<subquestion format="plain_text"><text>x + 1</text><answer><text>expression</text></answer></subquestion><subquestion format="plain_text"><text>import math</text><answer><text>statement</text></answer></subquestion><subquestion format="plain_text"><text>len(s)</text><answer><text>expression</text></answer></subquestion><subquestion format="plain_text"><text>x = 5</text><answer><text>statement</text></answer></subquestion><hint format="plain_text"><text>The two that produce a value, x + 1 and len(s), go together as expressions.</text></hint>
</question>

<question type="matching">
<name><text>q50</text></name>
<questiontext format="plain_text"><text>a = 4, b = 10. Put each under True or False.</text></questiontext>
<subquestion format="plain_text"><text>a != b</text><answer><text>True</text></answer></subquestion><subquestion format="plain_text"><text>not a &lt; b</text><answer><text>False</text></answer></subquestion><subquestion format="plain_text"><text>a &gt; 5 or b &gt; 5</text><answer><text>True</text></answer></subquestion><subquestion format="plain_text"><text>b % a == 0</text><answer><text>False</text></answer></subquestion><subquestion format="plain_text"><text>a * 2 &lt;= b</text><answer><text>True</text></answer></subquestion>
</question>

<question type="matching">
<name><text>q51</text></name>
<questiontext format="plain_text"><text>String method or list method?</text></questiontext>
<subquestion format="plain_text"><text>lower</text><answer><text>string</text></answer></subquestion><subquestion format="plain_text"><text>sort</text><answer><text>list</text></answer></subquestion><subquestion format="plain_text"><text>lstrip</text><answer><text>string</text></answer></subquestion><subquestion format="plain_text"><text>insert</text><answer><text>list</text></answer></subquestion><subquestion format="plain_text"><text>find</text><answer><text>string</text></answer></subquestion>
</question>

<question type="matching">
<name><text>q52</text></name>
<questiontext format="plain_text"><text>t = (1, [2], 'c'). Which lines are allowed and which raise an error?</text></questiontext>
<subquestion format="plain_text"><text>t[0] = 5</text><answer><text>error</text></answer></subquestion><subquestion format="plain_text"><text>t[1].append(3)</text><answer><text>allowed</text></answer></subquestion><subquestion format="plain_text"><text>t[1:]</text><answer><text>allowed</text></answer></subquestion><subquestion format="plain_text"><text>t[3]</text><answer><text>error</text></answer></subquestion><subquestion format="plain_text"><text>t + (4,)</text><answer><text>allowed</text></answer></subquestion>
</question>

<question type="matching">
<name><text>q53</text></name>
<questiontext format="plain_text"><text>Group these by the kind of loop the book calls them.</text></questiontext>
<subquestion format="plain_text"><text>for over a list of friends</text><answer><text>definite</text></answer></subquestion><subquestion format="plain_text"><text>while until the user types done</text><answer><text>indefinite</text></answer></subquestion><subquestion format="plain_text"><text>for over the letters of a word</text><answer><text>definite</text></answer></subquestion><subquestion format="plain_text"><text>while the guess is wrong</text><answer><text>indefinite</text></answer></subquestion>
</question>

<question type="multichoice">
<name><text>q54</text></name>
<questiontext format="plain_text"><text>About comments in Python -
i. they start with #
ii. they change the result of the program
iii. they can go at the end of a line of code
Which is correct?</text></questiontext>
<single>true</single><shuffleanswers>false</shuffleanswers><answer fraction="0" format="plain_text"><text>i and ii</text></answer><answer fraction="100" format="plain_text"><text>i and iii</text></answer><answer fraction="0" format="plain_text"><text>ii and iii</text></answer><answer fraction="0" format="plain_text"><text>i, ii and iii</text></answer>
</question>

<question type="multichoice">
<name><text>q55</text></name>
<questiontext format="plain_text"><text>a = [1, 2]
b = a[:]
b[0] = 9

i. a is [9, 2]
ii. b is [9, 2]
iii. a is b gives False

Which of the following is right?</text></questiontext>
<single>true</single><shuffleanswers>false</shuffleanswers><answer fraction="0" format="plain_text"><text>i and ii</text></answer><answer fraction="0" format="plain_text"><text>i and iii</text></answer><answer fraction="100" format="plain_text"><text>ii and iii</text></answer><answer fraction="0" format="plain_text"><text>i, ii and iii</text></answer><hint format="plain_text"><text>a[:] makes a copy, so rule out every option that has i in it.</text></hint>
</question>

<question type="multichoice">
<name><text>q56</text></name>
<questiontext format="plain_text"><text>A child class
i. can use the methods of its parent
ii. can add new methods
iii. can add new attributes
Which are true?</text></questiontext>
<single>true</single><shuffleanswers>false</shuffleanswers><answer fraction="0" format="plain_text"><text>i and ii</text></answer><answer fraction="0" format="plain_text"><text>i and iii</text></answer><answer fraction="0" format="plain_text"><text>ii and iii</text></answer><answer fraction="100" format="plain_text"><text>i, ii and iii</text></answer>
</question>

<question type="multichoice">
<name><text>q57</text></name>
<questiontext format="markdown"><text>Read the stem.

```python
line = 'GPA: 4.50'
p = line.find(':')
v = line[p+1:]
```

i. p is 3
ii. v is a string
iii. len(v) is 4

Which is correct?</text></questiontext>
<single>true</single><shuffleanswers>false</shuffleanswers><answer fraction="100" format="plain_text"><text>i and ii</text></answer><answer fraction="0" format="plain_text"><text>i and iii</text></answer><answer fraction="0" format="plain_text"><text>ii and iii</text></answer><answer fraction="0" format="plain_text"><text>i, ii and iii</text></answer>
</question>

<question type="multichoice">
<name><text>q58</text></name>
<questiontext format="plain_text"><text>The return statement: i. sends a value back to the caller ii. always prints that value iii. ends the function call. Choose.</text></questiontext>
<single>true</single><shuffleanswers>false</shuffleanswers><answer fraction="0" format="plain_text"><text>i and ii</text></answer><answer fraction="100" format="plain_text"><text>i and iii</text></answer><answer fraction="0" format="plain_text"><text>ii and iii</text></answer><answer fraction="0" format="plain_text"><text>i, ii and iii</text></answer><hint format="plain_text"><text>Judge each statement alone before you look at the options.</text></hint>
</question>

<question type="multichoice">
<name><text>q59</text></name>
<questiontext format="plain_text"><text>for k in {"x": 1, "y": 2}:
    print(k)

i. the values 1 and 2 are printed
ii. the body runs twice
iii. k is a string each time
which are correct</text></questiontext>
<single>true</single><shuffleanswers>false</shuffleanswers><answer fraction="0" format="plain_text"><text>i and ii</text></answer><answer fraction="0" format="plain_text"><text>i and iii</text></answer><answer fraction="100" format="plain_text"><text>ii and iii</text></answer><answer fraction="0" format="plain_text"><text>i, ii and iii</text></answer>
</question>

<question type="essay">
<name><text>q60</text></name>
<questiontext format="plain_text"><text>Why should you close a file after writing to it?</text></questiontext>
<graderinfo format="plain_text"><text>Closing makes sure the last of the data is physically written to the disk, so it is not lost if the power goes off.</text></graderinfo>
</question>

<question type="essay">
<name><text>q61</text></name>
<questiontext format="plain_text"><text>Mitu types 15 and the program crashes. Explain and correct.

age = input('Age? ')
print(age + 1)</text></questiontext>
<graderinfo format="plain_text"><text>input returns a string, and a string cannot be added to an integer, so there is a TypeError. Convert it first with int(age).</text></graderinfo><hint format="plain_text"><text>What you type arrives as text, so wrap it in int() before adding.</text></hint>
</question>

<question type="essay">
<name><text>q62</text></name>
<questiontext format="plain_text"><text>What is an infinite loop? Mention one way it can come about.</text></questiontext>
<graderinfo format="plain_text"><text>A loop whose terminating condition is never met, so it repeats for ever. It happens when the iteration variable is never updated, or while True has no break.</text></graderinfo>
</question>

<question type="essay">
<name><text>q63</text></name>
<questiontext format="markdown"><text>This should give the biggest number but it prints 0. Say why, and repair it.

```python
big = 0
for n in [-7, -2, -9]:
    if n &gt; big:
        big = n
print(big)
```</text></questiontext>
<graderinfo format="plain_text"><text>All the numbers are negative so none is greater than the starting value 0. Start big at None and test for it, or start with the first element.</text></graderinfo><hint format="plain_text"><text>Trace it. How often does the line inside the if run?</text></hint>
</question>

<question type="essay">
<name><text>q64</text></name>
<questiontext format="plain_text"><text>Give one reason to use a tuple instead of a list.</text></questiontext>
<graderinfo format="plain_text"><text>Tuples are immutable, so they can be used as dictionary keys and cannot be changed by accident when passed to a function.</text></graderinfo>
</question>

<question type="truefalse">
<name><text>q65</text></name>
<questiontext format="plain_text"><text>Joya claims that int(-2.7) is -3. True or false?</text></questiontext>
<answer fraction="0" format="plain_text"><text>true</text></answer><answer fraction="100" format="plain_text"><text>false</text></answer><hint format="plain_text"><text>Reread the part on type conversion functions.</text></hint>
</question>
</quiz>
