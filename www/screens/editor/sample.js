// What the editor shows before there is any draft: a small hunt that needs no mend.

export const SAMPLE = `# The Long Way Round
1 (2,6)
2 (1,3,5)
3 (2,4) sword
4 (3,5)
5 (2,4,6)
6 (1,5)
0 (0)
6,2
`;
