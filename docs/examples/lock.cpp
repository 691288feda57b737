// The lock code exercise, with one mistake left in for `puzzle-arcade check` to find.
#include <cstdlib>
#include <iostream>
using namespace std;

int draw() { return rand() % 200 + 1; }

int main() {
  int seed;
  cout << "Enter a seed: ";
  cin >> seed;
  srand(seed);
  int n1 = draw(), n2 = draw(), n3 = draw(), n4 = draw(), n5 = draw(), n6 = draw();

  char first = n1 % 2 == 0 ? 'C' : 'E';
  char second = n2 > n4 ? 'G' : n2 % 4 == 0 ? 'E' : 'C';
  char third = n3 < 34 ? 'C' : n3 < 66 ? 'B' : 'E';
  char fourth = n6 > n1 && n6 > n2 ? 'A' : 'F';
  char fifth = n5 + n6 >= n2 + n4 || n4 >= 120 ? 'G' : 'B';
  char sixth = n6 < 70 ? first : n6 <= 140 ? 'D' : 'G';

  for (char letter : {first, second, third, fourth, fifth, sixth}) cout << letter << ' ';
  cout << '\n';
}
