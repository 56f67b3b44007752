<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/C Basics/Arrays and Strings</text></category>
  </question>

  <question type="numerical">
    <name><text>c-arrays-1</text></name>
    <questiontext format="markdown"><text>What is the smallest number of elements that a `char` array needs to hold the string `"Barishal"`?</text></questiontext>
    <generalfeedback format="markdown"><text>The eight letters are followed by the null character, which needs an element too.</text></generalfeedback>
    <answer fraction="100"><text>9</text><tolerance>0</tolerance></answer>
    <answer fraction="0"><text>8</text><tolerance>0</tolerance>
      <feedback format="markdown"><text>The end of the string must be marked as well.</text></feedback>
    </answer>
    <hint format="markdown"><text>How does `printf` know where a string stops?</text></hint>
  </question>

  <question type="multichoice">
    <name><text>c-arrays-2</text></name>
    <questiontext format="markdown"><text>An array is declared as `int fish[6];`. Which of these are elements of the array?</text></questiontext>
    <generalfeedback format="markdown"><text>The indexes of an array of six elements run from 0 to 5.</text></generalfeedback>
    <single>false</single>
    <answer fraction="50" format="markdown"><text>`fish[0]`</text></answer>
    <answer fraction="50" format="markdown"><text>`fish[5]`</text></answer>
    <answer fraction="-100" format="markdown"><text>`fish[6]`</text>
      <feedback format="markdown"><text>The last index is one less than the size.</text></feedback>
    </answer>
    <answer fraction="-100" format="markdown"><text>`fish[-1]`</text>
      <feedback format="markdown"><text>A negative index does not count from the end in C.</text></feedback>
    </answer>
  </question>

  <question type="coderunner">
    <name><text>c-arrays-code-1</text></name>
    <questiontext format="markdown"><text>Read an integer `n` from 1 to 100, and then `n` integers. Print those integers in reverse order on one line, separated by spaces.</text></questiontext>
    <generalfeedback format="markdown"><text>Every value must be stored before the first can be printed. The second loop starts at the last index and includes index 0.</text></generalfeedback>
    <coderunnertype>c_program</coderunnertype>
    <answerpreload><![CDATA[#include <stdio.h>

int main(void) {

    return 0;
}]]></answerpreload>
    <answer><![CDATA[#include <stdio.h>

int main(void) {
    int n, values[100];
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", &values[i]);
    }
    for (int i = n - 1; i >= 0; i--) {
        printf("%d ", values[i]);
    }
    printf("\n");
    return 0;
}]]></answer>
    <testcases>
      <testcase useasexample="1">
        <stdin><text>3
10 20 30</text></stdin>
        <expected><text>30 20 10 </text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>4
7 1 1 5</text></stdin>
        <expected><text>5 1 1 7 </text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>1
42</text></stdin>
        <expected><text>42 </text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>2
-3 0</text></stdin>
        <expected><text>0 -3 </text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>12
1 2 3 4 5 6 7 8 9 10 11 12</text></stdin>
        <expected><text>12 11 10 9 8 7 6 5 4 3 2 1 </text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>With three values, which index is printed first, and which last?</text></hint>
  </question>

  <question type="coderunner">
    <name><text>c-arrays-code-2</text></name>
    <questiontext format="markdown"><text>A palindrome reads the same forwards and backwards. Read one word of at most 50 small English letters. Print `Yes` if it is a palindrome, and `No` if it is not.</text></questiontext>
    <generalfeedback format="markdown"><text>Each letter is compared with its partner from the other end. One mismatch is enough for `No`, but `Yes` needs every pair to match.</text></generalfeedback>
    <coderunnertype>c_program</coderunnertype>
    <answerpreload><![CDATA[#include <stdio.h>

int main(void) {

    return 0;
}]]></answerpreload>
    <answer><![CDATA[#include <stdio.h>
#include <string.h>

int main(void) {
    char word[51];
    scanf("%50s", word);
    int length = strlen(word);
    int same = 1;
    for (int i = 0; i < length / 2; i++) {
        if (word[i] != word[length - 1 - i]) {
            same = 0;
        }
    }
    if (same) {
        printf("Yes\n");
    } else {
        printf("No\n");
    }
    return 0;
}]]></answer>
    <testcases>
      <testcase useasexample="1">
        <stdin><text>nayan</text></stdin>
        <expected><text>Yes</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>padma</text></stdin>
        <expected><text>No</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>a</text></stdin>
        <expected><text>Yes</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>noon</text></stdin>
        <expected><text>Yes</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>area</text></stdin>
        <expected><text>No</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>river</text></stdin>
        <expected><text>No</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>ox</text></stdin>
        <expected><text>No</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>Write a short word on paper with its indexes. Which letters must match?</text></hint>
  </question>
</quiz>
