// The page's own words. All that is said of a record comes from the library.

import { help } from "./help-en";

type Start = [title: string, detail: string];
const start = (title: string, detail: string): Start => [title, detail];

export const en = {
  help,
  menu: {
    menu: "Menu",
    new: "New",
    open: "Open",
    examples: "Examples",
    drafts: "My records",
    save: "Save",
    share: "Export",
    help: "Rules and help",
    undo: "Undo",
    redo: "Redo",
    close: "Close",
    colours: "Light or dark",
    otherLanguage: "Français",
  },
  tabs: {
    records: "List",
    moves: "Moves",
    text: "Text",
    annotate: "Annotate",
    analyse: "Analyse",
    game: "Game",
  },
  board: {
    label: "Board",
    turn: "The turn on show",
    movable: "can move",
    landing: "legal landing",
    untitled: "Untitled",
    blank: "Type or paste a record in the text, or drop a file here.",
    none: "There is no position to show. The report under the text says why.",
    games: { anglicorum: "Ludus Anglicorum", solitaire: "Solitaire" },
    verdicts: {
      legal: "Legal",
      irregular: "Irregular",
      incomplete: "Incomplete",
      illegal: "Illegal",
      unreadable: "Unreadable",
    },
    recordOf: (number: number, count: number) => `${number} of ${count}`,
  },
  directions: {
    start: "Start",
    previous: "Previous turn",
    next: "Next turn",
    end: "End",
    previousDiagram: "Previous diagram",
    nextDiagram: "Next diagram",
  },
  play: {
    throw: "Throw",
    typeDice: "Type the dice",
    diceExample: (dice: string) => `Dice: ${dice}`,
    inHand: (dice: string) => `Dice to play: ${[...dice].join(", ")}.`,
    takeBack: "Take back",
    hint: "Hint",
    engine: "Let the engine play",
    toPlay: { red: "Red to play", white: "White to play" },
  },
  tools: {
    play: "Play",
    arrow: "Arrow",
    highlight: "Highlight",
    red: "Add Red",
    white: "Add White",
    peg: "Add or remove pegs",
    none: "Remove",
  },
  setUp: {
    clear: "Empty",
    fill: "Fill",
    begin: { red: "Play from here: Red", white: "Play from here: White", alone: "Play from here" },
  },
  moves: {
    welcome:
      "Check, play and illustrate two old games. Step through this one with the arrows, move a man yourself, or paste a record of your own.",
    variation: "Variation: ",
    or: (turn: string) => `or ${turn}`,
    sketch:
      "A sketch shows any men that you like, and has no turns. Choose places on the board to put them there.",
    begin: {
      anglicorum: "Throw or type the dice, then move the men on the board.",
      solitaire: "Choose a peg, then the hole that it jumps to.",
    },
  },
  records: {
    search: "Search",
    more: "Show more",
    count: (all: number, faulty: number) => `${all} records, ${faulty || "none"} with errors`,
  },
  text: {
    label: "The record’s text",
    empty: "665: 1/7/12 1/7   or   d2-d4, f3-d3 …",
    fix: "Fix",
    repair: "Repair",
    severities: { error: "Error", warning: "Warning", note: "Note" },
    line: (number: number) => `line ${number}`,
  },
  annotate: {
    comment: "Comment",
    caption: "Caption",
    diagram: "Diagram",
    clearMarks: "Clear marks",
    promote: "Promote the variation",
    cut: "Delete from this turn",
    advice: {
      arrow: "Choose where the arrow starts, then where it ends. Draw it again to remove it.",
      highlight: "Choose places on the board. Choose one again to clear it.",
      other: "With a mouse, the right button also draws arrows and highlights.",
    },
  },
  analyse: {
    questions: {
      hint: "Hint",
      review: "Review the game",
      exact: "Exact chances",
      solve: "Solve",
      shortest: "Fewest moves",
      count: "Count solutions",
    },
    working: {
      hint: "Thinking…",
      review: "Reviewing…",
      exact: "Searching…",
      solve: "Solving…",
      shortest: "Searching…",
      count: "Counting…",
      repair: "Repairing…",
      reply: "The engine is playing…",
    },
    advice: {
      anglicorum:
        "A hint ranks the plays of the dice in hand, and a review finds each side’s worst turns: both are the engine’s estimates. Exact chances are for the last few turns of a game.",
      solitaire:
        "The solver starts from the position on show. A review finds the turn that lost the game.",
    },
    noGame: "There is no game to analyse.",
    examined: (count: string) => `${count} positions`,
    chart: "Red’s estimated chance, turn by turn",
    writeIn: "Write it into the record",
    play: "Play",
    stop: "Stop",
  },
  game: {
    opponent: "The engine plays",
    sides: { neither: "Neither side", red: "Red", white: "White" },
    sketch: "Set up from this position",
    tidy: "Tidy the text",
    resign: "Resign",
    draw: "Agree a draw",
  },
  starts: {
    blank: start("Type or paste", "A record, a scoresheet, or a solution from a book or a program"),
    asRed: start("Play the engine as Red", "You begin"),
    asWhite: start("Play the engine as White", "The engine begins"),
    twoPlayers: start("Record a game", "You move both sides, with thrown or typed dice"),
    sketch: start("Set up a position", "For a diagram, or to play from"),
    french: start("French board", "37 holes, c1 empty"),
    english: start("English board", "33 holes, the centre empty"),
    croix: start("La Croix", "Nine pegs: a good first puzzle"),
    octogone: start("L’Octogone", "End in the centre"),
    triolet: start("Le Triolet", "End on a Maltese cross"),
    lecteur: start("Le Lecteur", "End on the rim and the centre"),
    frenchSketch: start("Set up a French board", "For a diagram, or to play from"),
    englishSketch: start("Set up an English board", "For a diagram, or to play from"),
  },
  drafts: {
    advice:
      "All that you open or write is kept in this browser, until you delete it here or clear the browser’s data.",
    open: "Open now",
    delete: "Delete",
  },
  share: {
    scope: "Diagrams",
    scopes: {
      position: "The position on show",
      marked: "The marked positions",
      every: "Every turn",
    },
    png: "PNG picture",
    svg: "SVG picture",
    ascii: "Copy as text",
    print: "Print",
    whole: "The whole record",
    link: "Copy a link",
    page: "Page to step through",
    hostedLink: "The link holds the record and the turn on show. No server keeps them.",
    localLink:
      "This page is a file on your device, so its link opens only here. To share a game, send the page to step through, or the saved record.",
    copied: "What was copied",
    preview: "Preview of the picture",
  },
  notices: {
    brokenWasm:
      "lympold itself has failed on this. Your text is safe, and can be edited and saved.",
    unstored:
      "This browser cannot keep your work: its storage is full or turned off. Save it before you close the page.",
    tooLarge: (bytes: number) =>
      `That is over the ${bytes / 2 ** 20} MiB that this page takes. Split it, or use the lympold program, which takes files of any size.`,
    damagedLink: "The link is damaged or cut short, so its record cannot be read.",
    tooTall: "That is too many diagrams for one PNG. Take SVG, or print them.",
    diceFirst: "Throw or type the dice first.",
    copied: "Copied.",
    copyByHand: "The browser would not copy it. Copy it from the box.",
    deleted: "Deleted.",
    openedSeveral: (count: number) =>
      `${count} files were opened. The others are under My records.`,
  },
};
