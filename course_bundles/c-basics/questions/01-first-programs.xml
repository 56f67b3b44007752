<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/C Basics/First Programs in C</text></category>
  </question>

  <question type="multichoice">
    <name><text>c-first-1</text></name>
    <questiontext format="markdown"><text>What marks the end of a simple statement in C?</text></questiontext>
    <generalfeedback format="markdown"><text>A simple statement ends with a semicolon. Line ends and indentation mean nothing to the compiler.</text></generalfeedback>
    <single>true</single>
    <answer fraction="100" format="markdown"><text>A semicolon</text></answer>
    <answer fraction="0" format="markdown"><text>The end of the line</text>
      <feedback format="markdown"><text>That is the rule in Python. A C statement can run over several lines.</text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text>A colon</text>
      <feedback format="markdown"><text>Python uses a colon to open a block.</text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text>A full stop</text>
      <feedback format="markdown"><text>A full stop ends a sentence, not a statement.</text></feedback>
    </answer>
  </question>

  <question type="shortanswer">
    <name><text>c-first-2</text></name>
    <questiontext format="markdown"><text><![CDATA[What does this program print?

```c
#include <stdio.h>

int main(void) {
    printf("%d", 2 + 3);
    printf("%d\n", 4);
    return 0;
}
```]]></text></questiontext>
    <generalfeedback format="markdown"><text>The first call prints 5 and adds no new line or space, so the 4 follows it directly.</text></generalfeedback>
    <answer fraction="100"><text>54</text></answer>
    <answer fraction="0"><text>5 4</text>
      <feedback format="markdown"><text>`printf` adds nothing between two calls.</text></feedback>
    </answer>
    <hint format="markdown"><text>Look at what each format string holds besides its specifier.</text></hint>
  </question>

  <question type="coderunner">
    <name><text>c-first-code-1</text></name>
    <questiontext format="markdown"><text>Write a program that prints the two lines shown in the example, with the double quotes and the percent sign.</text></questiontext>
    <generalfeedback format="markdown"><text>A double quote inside a string needs a backslash before it. A percent sign is written twice in a format string.</text></generalfeedback>
    <coderunnertype>c_program</coderunnertype>
    <answerpreload><![CDATA[#include <stdio.h>

int main(void) {

    return 0;
}]]></answerpreload>
    <answer><![CDATA[#include <stdio.h>

int main(void) {
    printf("The sign says \"Sale\"\n");
    printf("20%% off\n");
    return 0;
}]]></answer>
    <testcases>
      <testcase useasexample="1">
        <expected><text>The sign says "Sale"
20% off</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>Two of these characters have a special meaning inside a format string. Which two?</text></hint>
  </question>
</quiz>
