<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/C Basics/Loops in C</text></category>
  </question>

  <question type="shortanswer">
    <name><text>c-loops-1</text></name>
    <questiontext format="markdown"><text><![CDATA[What does this program print?

```c
#include <stdio.h>

int main(void) {
    int i, count = 0;
    for (i = 1; i < 10; i += 4) {
        count++;
    }
    printf("%d %d\n", count, i);
    return 0;
}
```]]></text></questiontext>
    <generalfeedback format="markdown"><text>The body runs with `i` at 1, 5 and 9. The update then makes `i` 13, and the condition ends the loop.</text></generalfeedback>
    <answer fraction="100"><text>3 13</text></answer>
    <answer fraction="0"><text>3 9</text>
      <feedback format="markdown"><text>The update runs once more before the condition is found to be false.</text></feedback>
    </answer>
    <hint format="markdown"><text>Make a table with a row for each check of the condition.</text></hint>
  </question>

  <question type="truefalse">
    <name><text>c-loops-2</text></name>
    <questiontext format="markdown"><text>The body of a `do`-`while` loop is skipped when its condition is false from the start.</text></questiontext>
    <generalfeedback format="markdown"><text>The condition is checked after the body, so the body always runs at least once.</text></generalfeedback>
    <answer fraction="0"><text>true</text></answer>
    <answer fraction="100"><text>false</text></answer>
  </question>

  <question type="coderunner">
    <name><text>c-loops-code-1</text></name>
    <questiontext format="markdown"><text>Read an integer `n` from 0 to 20. Print the product of all the integers from 1 to `n`. The product for `0` is `1`.</text></questiontext>
    <generalfeedback format="markdown"><text>A product starts at 1. The results from 13 upwards are too large for an `int`, so the accumulator is a `long long`.</text></generalfeedback>
    <coderunnertype>c_program</coderunnertype>
    <answerpreload><![CDATA[#include <stdio.h>

int main(void) {

    return 0;
}]]></answerpreload>
    <answer><![CDATA[#include <stdio.h>

int main(void) {
    int n;
    long long product = 1;
    scanf("%d", &n);
    for (int i = 2; i <= n; i++) {
        product *= i;
    }
    printf("%lld\n", product);
    return 0;
}]]></answer>
    <testcases>
      <testcase useasexample="1">
        <stdin><text>4</text></stdin>
        <expected><text>24</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>6</text></stdin>
        <expected><text>720</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>15</text></stdin>
        <expected><text>1307674368000</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>0</text></stdin>
        <expected><text>1</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>1</text></stdin>
        <expected><text>1</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>13</text></stdin>
        <expected><text>6227020800</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>20</text></stdin>
        <expected><text>2432902008176640000</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>Compare the output of the last example with the largest `int`.</text></hint>
  </question>

  <question type="coderunner">
    <name><text>c-loops-code-2</text></name>
    <questiontext format="markdown"><text>A tailor has two ribbons. She cuts both into pieces of one whole-number length, with nothing left over. Read the two lengths, each from 1 to 1000. Print the greatest length that a piece can have.</text></questiontext>
    <generalfeedback format="markdown"><text>A length works when it divides both ribbons with no remainder. The last length that works is the greatest.</text></generalfeedback>
    <coderunnertype>c_program</coderunnertype>
    <answerpreload><![CDATA[#include <stdio.h>

int main(void) {

    return 0;
}]]></answerpreload>
    <answer><![CDATA[#include <stdio.h>

int main(void) {
    int a, b, best = 1;
    scanf("%d %d", &a, &b);
    for (int piece = 2; piece <= a; piece++) {
        if (a % piece == 0 && b % piece == 0) {
            best = piece;
        }
    }
    printf("%d\n", best);
    return 0;
}]]></answer>
    <testcases>
      <testcase useasexample="1">
        <stdin><text>12 18</text></stdin>
        <expected><text>6</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>35 20</text></stdin>
        <expected><text>5</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>7 7</text></stdin>
        <expected><text>7</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>9 28</text></stdin>
        <expected><text>1</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>1 1000</text></stdin>
        <expected><text>1</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>1000 250</text></stdin>
        <expected><text>250</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>How can you test whether one length leaves nothing over?</text></hint>
  </question>
</quiz>
