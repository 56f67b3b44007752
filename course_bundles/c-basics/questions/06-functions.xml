<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/C Basics/Functions in C</text></category>
  </question>

  <question type="numerical">
    <name><text>c-functions-1</text></name>
    <questiontext format="markdown"><text><![CDATA[What number does this program print?

```c
#include <stdio.h>

int triple(int n) {
    n = n * 3;
    return n;
}

int main(void) {
    int n = 4;
    int m = triple(n);
    printf("%d\n", n + m);
    return 0;
}
```]]></text></questiontext>
    <generalfeedback format="markdown"><text>The function changes only its own copy. In `main`, `n` is still 4 and `m` is 12.</text></generalfeedback>
    <answer fraction="100"><text>16</text><tolerance>0</tolerance></answer>
    <answer fraction="0"><text>24</text><tolerance>0</tolerance>
      <feedback format="markdown"><text>Changing a parameter does not change the caller's variable.</text></feedback>
    </answer>
    <hint format="markdown"><text>There are two variables named `n`. Draw a box for each.</text></hint>
  </question>

  <question type="shortanswer">
    <name><text>c-functions-2</text></name>
    <questiontext format="markdown"><text>Which keyword is the return type of a function that returns no value?</text></questiontext>
    <generalfeedback format="markdown"><text>A function with the return type `void` gives nothing back to its caller.</text></generalfeedback>
    <answer fraction="100"><text>void</text></answer>
    <answer fraction="0"><text>None</text>
      <feedback format="markdown"><text>That belongs to Python.</text></feedback>
    </answer>
  </question>

  <question type="coderunner">
    <name><text>c-functions-code-1</text></name>
    <questiontext format="markdown"><text>Write a function `int is_prime(int n)`. It returns `1` if `n` is prime and `0` if it is not. A prime is an integer above 1 that is divisible only by 1 and by itself. Do not write `main`.</text></questiontext>
    <generalfeedback format="markdown"><text>One divisor is enough to return 0. The function can return 1 only after the loop has tried every candidate.</text></generalfeedback>
    <coderunnertype>c_function</coderunnertype>
    <answerpreload>int is_prime(int n) {

}</answerpreload>
    <answer><![CDATA[int is_prime(int n) {
    if (n < 2) {
        return 0;
    }
    for (int d = 2; d <= n / d; d++) {
        if (n % d == 0) {
            return 0;
        }
    }
    return 1;
}]]></answer>
    <testcases>
      <testcase useasexample="1">
        <testcode><text>printf("%d\n", is_prime(7));</text></testcode>
        <expected><text>1</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <testcode><text>printf("%d\n", is_prime(15));</text></testcode>
        <expected><text>0</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>printf("%d\n", is_prime(1));</text></testcode>
        <expected><text>0</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>printf("%d\n", is_prime(2));</text></testcode>
        <expected><text>1</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>printf("%d\n", is_prime(49));</text></testcode>
        <expected><text>0</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>printf("%d\n", is_prime(97));</text></testcode>
        <expected><text>1</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text>printf("%d\n", is_prime(0));</text></testcode>
        <expected><text>0</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>How many divisors must you find to say no? How many must you try to say yes?</text></hint>
  </question>
</quiz>
