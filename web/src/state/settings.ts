// The user's choices, which last. For the language and the colours, the browser's come next.

import { computed, effect, signal } from "@preact/signals";
import type { Language, Level } from "#binding";
import { en } from "../words/en";
import { fr } from "../words/fr";
import { read, write } from "./storage";

const wanted = read("language") ?? navigator.language;
export const language = signal<Language>(wanted.startsWith("fr") ? "fr" : "en");
export const words = computed(() => ({ en, fr })[language.value]);

export function setLanguage(chosen: Language): void {
  language.value = chosen;
  write("language", chosen);
}

export const LEVELS: Level[] = ["beginner", "intermediate", "expert"];
export const level = signal(LEVELS.find((one) => one === read("level")) ?? "expert");

export function setLevel(chosen: Level): void {
  level.value = chosen;
  write("level", chosen);
}

export const hasTutor = signal(read("tutor") === "true");

export function setTutor(isWanted: boolean): void {
  hasTutor.value = isWanted;
  write("tutor", String(isWanted));
}

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const wantsDark = (): boolean => (read("dark") ?? String(darkSystem.matches)) === "true";
export const isDark = signal(wantsDark());
darkSystem.addEventListener("change", () => {
  isDark.value = wantsDark();
});

export function toggleColours(): void {
  isDark.value = !isDark.value;
  write("dark", isDark.value === darkSystem.matches ? undefined : String(isDark.value));
}

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.classList.toggle("dark", isDark.value);
});
