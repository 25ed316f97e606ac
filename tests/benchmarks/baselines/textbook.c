#include <stdio.h>
#include <stdlib.h>

static void hanoi(int n, char from, char to, char via) {
    if (n == 0) return;
    hanoi(n - 1, from, via, to);
    printf("Move %d from %c to %c\n", n, from, to);
    hanoi(n - 1, via, to, from);
}

int main(int argc, char **argv) {
    hanoi(argc > 1 ? atoi(argv[1]) : 3, 'a', 'b', 'c');
    return 0;
}
