// Choosing the next training puzzle. Some are fetched ahead, so that it comes at once, and without a network.
import { request } from "../../../shell/api.js";
import { fetchWays } from "../../ways.js";
import { MISSED, SOLVED, rated, standing } from "./rating.js";
import { assessmentOf, attempts, beginTask, dueMisses, openTask } from "./record.js";

/** @typedef {import("./record.js").Task} Task */

const [EASIEST, HARDEST] = [500, 2500]; // What the server deals.
const BELOW_RATING = 100; // So that about two in three are solved.
const NEAR = 120;
const STOCK = 12;

/** @param {number} rating */
const difficultyFor = (rating) => Math.max(EASIEST, Math.min(HARDEST, Math.round(rating - BELOW_RATING)));

/** @param {number[]} difficulties @param {Ricochet.Theme} [theme] @returns {Promise<Ricochet.Exercise[]>} */
export const fetchExercises = (difficulties, theme) => request("ricochet/training", { difficulties, theme });

/** Null if the server cannot give it just now. @param {string} code @returns {Promise<Ricochet.Exercise | null>} */
async function fetchMiss(code) {
  try {
    const sheet = await request("ricochet/read", { text: code });
    const answers = await fetchWays(sheet.puzzle);
    return answers.assessment && { ...sheet, answers };
  } catch {
    return null;
  }
}

export class Dealer {
  /** @param {Ricochet.Theme} [theme] */
  constructor(theme) {
    this.theme = theme;
    /** Each with the difficulty that was asked for, which a rare theme may not have. @type {{asked: number, exercise: Ricochet.Exercise}[]} */
    this.stock = [];
    this.lastWasMiss = false;
  }

  /** The open puzzle, or else a new one. Misses that are due take turns with those. @returns {Promise<Task>} */
  async next() {
    const task = openTask() ?? (await this.deal());
    this.lastWasMiss = task.again;
    this.fetchAhead(task).catch(() => {});
    return task;
  }

  async deal() {
    const [due] = this.theme || this.lastWasMiss ? [] : dueMisses();
    const miss = due ? await fetchMiss(due) : null;
    const exercise = miss ?? (await this.take(difficultyFor(standing(attempts()).rating)));
    return openTask() ?? beginTask(exercise, Boolean(miss)); // Another tab may have dealt one meanwhile.
  }

  /** @param {number} difficulty */
  async take(difficulty) {
    if (!this.stock.some(({ asked }) => Math.abs(asked - difficulty) <= NEAR)) {
      await this.fetch([difficulty]).catch((error) => {
        if (!this.stock.length) throw error;
      });
    }
    const gaps = this.stock.map(({ asked }) => Math.abs(asked - difficulty));
    return this.stock.splice(gaps.indexOf(Math.min(...gaps)), 1)[0].exercise;
  }

  /** One for if they miss this puzzle, and one for if they solve it. @param {Task} task */
  fetchAhead({ exercise }) {
    const { difficulty } = assessmentOf(exercise);
    const now = standing(attempts());
    return this.fetch(
      [MISSED, SOLVED].map((outcome) => difficultyFor(rated(now, { difficulty, outcome }).rating)),
    );
  }

  /** @param {number[]} difficulties  rising */
  async fetch(difficulties) {
    const exercises = await fetchExercises(difficulties, this.theme);
    const fetched = exercises.map((exercise, index) => ({ asked: difficulties[index], exercise }));
    this.stock = [...fetched, ...this.stock].slice(0, STOCK);
  }
}
