import type { Help } from "./help-en";

export const help: Help = {
  anglicorum: {
    title: "Jeu anglais",
    lead: "Le ludus anglicorum est un cousin du trictrac, décrit vers 1330. Deux joueurs font faire le tour du tablier à quinze jetons chacun, avec trois dés.",
    points: [
      ["Départ", "Rouge a tous ses jetons en 1 et monte vers 24. Blanc part de 24 et descend."],
      [
        "Un coup",
        "Chaque dé avance un jeton, et un jeton peut en prendre plusieurs. Un doublet ne donne rien de plus. Tout dé jouable doit être joué.",
      ],
      [
        "Piles",
        "Deux jetons ferment une case à l’adversaire. Dans la moitié d’où l’on part, on ne peut pas en réunir deux.",
      ],
      [
        "Frapper",
        "Un jeton isolé sur lequel arrive l’adversaire va au bord. Il doit rentrer avant que son camp ne joue autre chose : sur la case qu’indique un dé, comptée depuis son départ, et jamais sur un des siens.",
      ],
      [
        "Sortir",
        "Quand tous vos jetons sont sur vos six dernières cases, chaque dé va au plus éloigné. Le premier à les sortir tous gagne.",
      ],
      [
        "Lympolding",
        "Rouge gagne aussi par un piège. Il tient 13 à 17, huit jetons blancs sont passés, six occupent un à un 19 à 24, et le dernier est au bord sans case où rentrer. Si Rouge est aussi en 18, c’est le lurching. Blanc gagne par la figure symétrique.",
      ],
      ["Partie nulle", "Si aucun camp ne peut plus jamais jouer, la partie est nulle."],
      [
        "Interprétations",
        "Ces règles suivent un exposé français moderne, dont nous comblons les silences. L’onglet Partie propose les autres interprétations, et dit lesquelles admettent une partie.",
      ],
    ],
  },
  solitaire: {
    title: "Solitaire",
    lead: "Un casse-tête, avec des boules sur un plateau de 37 trous (français) ou de 33 (anglais).",
    points: [
      [
        "Un saut",
        "Une boule franchit sa voisine, en ligne ou en colonne, et arrive dans le trou vide qui suit. La voisine est retirée.",
      ],
      [
        "Le but",
        "On part avec un trou vide, pour finir avec une boule. Sur le plateau français, c’est impossible depuis le centre : partez de c1, d2 ou d3. Tout autre but est cerclé sur le plateau, et Choisir le but permet d’en changer.",
      ],
      [
        "Problèmes",
        "La Croix et L’Octogone partent d’une figure et finissent au centre. Le Triolet et Le Lecteur partent du centre vide et finissent sur une figure.",
      ],
      ["Aide", "Dans Analyser, Sauts gagnants montre ceux qui laissent le but à portée."],
      [
        "Un mouvement",
        "Les sauts successifs d’une même boule comptent pour un seul mouvement : c’est une rafle. Les livres cherchent le moins de mouvements possible.",
      ],
    ],
  },
  workbench: {
    title: "Cette page",
    lead: "Le plateau et le texte sont une même partie : changez l’un, l’autre suit. Rien ne quitte votre appareil.",
    points: [
      [
        "Vérifier",
        "Ouvrez ou déposez un fichier, ou collez telle quelle une solution ou une feuille de partie. Le texte montre ce qui a été lu et ce qui a été mis de côté. Les fautes sont soulignées, et la plupart ont leur correction.",
      ],
      [
        "Une saison",
        "Déposez plusieurs fichiers ou un dossier. Liste mène alors de faute en faute, et donne le classement, le recueil et son CSV.",
      ],
      [
        "Jouer",
        "Lancez ou tapez les dés, puis faites glisser un jeton, ou choisissez-le puis sa case. Jouer depuis un coup antérieur crée une variante.",
      ],
      [
        "Illustrer",
        "Annoter ajoute commentaires, légendes et flèches. Exporter en fait des images.",
      ],
      [
        "Écrire",
        "Un coup s’écrit « 665: 1/7/12 1/7 », ou « d2-d4 » au solitaire. Les commentaires vont entre {accolades}, et « ? » remplace ce qui est illisible.",
      ],
      [
        "Touches",
        "← et → changent de coup, et de diagramme avec Maj. Début et Fin mènent aux extrémités. D lance les dés, H donne un conseil. Ctrl+Z annule, Ctrl+S enregistre.",
      ],
      [
        "Sans souris",
        "Atteignez le plateau avec Tab, déplacez-vous avec les flèches, choisissez avec Entrée. Échap relâche.",
      ],
      [
        "Votre travail",
        "Ce navigateur garde des brouillons dans Mes parties, mais peut les perdre. Seul un fichier est à l’abri : Tout enregistrer en fait un par brouillon.",
      ],
    ],
  },
};
