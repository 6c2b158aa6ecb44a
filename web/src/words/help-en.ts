export interface Topic {
  title: string;
  lead: string;
  points: [term: string, account: string][];
}

export type Help = Record<"anglicorum" | "solitaire" | "workbench", Topic>;

export const help: Help = {
  anglicorum: {
    title: "Ludus Anglicorum",
    lead: "An English cousin of backgammon, from a manuscript of about 1330. Two players race fifteen men each round the board, with three dice.",
    points: [
      ["Start", "Red has all his men on 1 and moves up to 24. White starts on 24 and moves down."],
      [
        "A turn",
        "Each die moves one man, and a man may take several. Equal dice give nothing extra. Every die that can be played must be.",
      ],
      [
        "Piles",
        "Two men close a point to the enemy. In your own half, where you start, you may not bring two men together.",
      ],
      [
        "Hits",
        "Land on a lone enemy and he goes to the bar. He must enter before his side plays on: on the point that a die shows, counted from his start, and never on a man of his own.",
      ],
      [
        "Bearing off",
        "Once all your men are on your last six points, each die goes to the farthest. The first to bear all off wins.",
      ],
      [
        "Lympolding",
        "Red also wins by a trap. He holds 13 to 17, eight White men have passed, six stand singly on 19 to 24, and the last is on the bar with nowhere to enter. With Red on 18 too, it is lurching. White wins by the mirror image.",
      ],
      ["Draw", "If neither side can ever move, the game is drawn."],
      [
        "Other readings",
        "These rules follow a modern French account, and fill its gaps with choices of our own. The Game tab offers the other readings, and says which of them allow a record.",
      ],
    ],
  },
  solitaire: {
    title: "Solitaire",
    lead: "A puzzle for one, with pegs on a board of 37 holes (French) or 33 (English).",
    points: [
      [
        "A jump",
        "A peg leaps over its neighbour, along a row or a column, into the empty hole beyond. The neighbour is taken off.",
      ],
      [
        "The goal",
        "Start with one hole empty, and end with one peg. On the French board that cannot be done from the centre: start from c1, d2 or d3. Any other goal is ringed on the board, and Set the goal changes it.",
      ],
      [
        "Problems",
        "La Croix and L’Octogone start from a figure and end in the centre. Le Triolet and Le Lecteur start with the centre empty and end on a figure.",
      ],
      ["Help", "Under Analyse, Winning jumps shows those that keep the goal within reach."],
      ["A move", "A run of jumps by one peg is one move. The books ask for the fewest."],
    ],
  },
  workbench: {
    title: "This page",
    lead: "The board and the text are one record: change either, and the other follows. Nothing leaves your device.",
    points: [
      [
        "Check",
        "Open or drop a file, or paste a solution or a scoresheet as you found it. The text shows what was read and what was set aside. Faults are underlined, and most have a fix.",
      ],
      [
        "A season",
        "Drop many files or a folder. List then leads from fault to fault, and has the standings, the archive and its CSV.",
      ],
      [
        "Play",
        "Throw or type the dice, then drag a man, or choose him and then his landing. Playing from an earlier turn makes a variation.",
      ],
      ["Illustrate", "Annotate adds comments, captions and arrows. Export makes pictures of them."],
      [
        "Write",
        "A turn is “665: 1/7/12 1/7”, or “d2-d4” in solitaire. Comments go in {braces}, and “?” stands for what cannot be read.",
      ],
      [
        "Keys",
        "← and → step, and with Shift go from diagram to diagram. Home and End go to the ends. D throws the dice, and H gives a hint. Ctrl+Z undoes, and Ctrl+S saves.",
      ],
      [
        "Without a mouse",
        "Tab to the board, move with the arrow keys, and choose with Enter. Escape lets go.",
      ],
      [
        "Your work",
        "This browser keeps drafts under My records, but may lose them. Only a saved file is safe, and Save them all makes one of each.",
      ],
    ],
  },
};
