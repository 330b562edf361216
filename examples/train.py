"""Teach a small network short Ricochet Robots puzzles, by Q-learning in NumPy: python train.py [STEPS]

It saves its learning curve as curve.svg. Every puzzle is new, so the curve is also a test on unseen ones.
"""

import sys
import time
from itertools import pairwise
from pathlib import Path

import gymnasium
import numpy as np

SIZE, ROBOTS, MOST_MOVES, BATCH, HIDDEN = 5, 2, 6, 256, 192
PUZZLES = {"size": SIZE, "robots": ROBOTS, "length": (1, 3), "max_episode_steps": MOST_MOVES}
chance = np.random.default_rng(0)


def features(planes, mask):
    """The board around the robot that must reach the target, and its actions first, whatever its colour."""
    each = np.arange(len(planes))[:, None]
    order = np.argsort(-planes[:, 5 : 5 + ROBOTS].max(axis=(2, 3)), axis=1)
    robots, target = planes[each, order], planes[:, 5:10].max(axis=1, keepdims=True)
    board = np.concatenate([robots[:, 1:], target, planes[:, 10:14]], axis=1)
    padded = np.pad(board, [(0, 0), (0, 0), (SIZE - 1, SIZE - 1), (SIZE - 1, SIZE - 1)])
    windows = np.lib.stride_tricks.sliding_window_view(padded, (2 * SIZE - 1, 2 * SIZE - 1), axis=(2, 3))
    y, x = np.divmod(robots[:, 0].reshape(len(planes), -1).argmax(axis=1), SIZE)
    actions = (4 * order[:, :, None] + np.arange(4)).reshape(len(planes), -1)
    return (
        windows[each[:, 0], :, y, x].reshape(len(planes), -1).astype(np.float32),
        actions,
        mask[each, actions],
    )


class Network:
    """Two hidden layers, trained by Adam."""

    def __init__(self, *sizes):
        shapes = list(pairwise(sizes))
        self.weights = [chance.standard_normal(shape, np.float32) / shape[0] ** 0.5 for shape in shapes]
        self.means, self.squares = ([np.zeros(shape, np.float32) for shape in shapes] for _ in range(2))

    def layers(self, inputs):
        layers = [inputs]
        for weights in self.weights[:-1]:
            layers.append(np.maximum(layers[-1] @ weights, 0))
        return [*layers, layers[-1] @ self.weights[-1]]

    def learn(self, layers, errors, rate):
        for number in reversed(range(len(self.weights))):
            gradient = layers[number].T @ errors
            if number:
                errors = errors @ self.weights[number].T * (layers[number] > 0)
            self.means[number] += 0.1 * (gradient - self.means[number])
            self.squares[number] += 0.01 * (gradient**2 + 1e-12 - self.squares[number])
            self.weights[number] -= rate * self.means[number] / np.sqrt(self.squares[number])


def look(network, planes, info):
    """The network's layers, the value of each legal action, and what the environment calls each."""
    inputs, actions, legal = features(planes, info["action_mask"])
    layers = network.layers(inputs)
    return layers, np.where(legal, layers[-1], -9), actions


def solved(network, count=2000):
    """The share of new puzzles that it solves within `MOST_MOVES`, and the share in the fewest moves."""
    envs = gymnasium.make_vec("robotable.envs:Ricochet-v0", count, **PUZZLES)
    planes, info = envs.reset(seed=10**9)
    optimal, needed = info["optimal"], np.full(count, np.inf)
    for move in range(1, MOST_MOVES + 1):
        _, values, actions = look(network, planes, info)
        planes, _, done, _, info = envs.step(actions[np.arange(count), values.argmax(axis=1)])
        needed = np.minimum(needed, np.where(done, move, np.inf))
    return np.mean(needed <= MOST_MOVES), np.mean(needed == optimal)


def train(steps):
    """Gives the curve: for each twentieth of the steps, the seconds so far and the two shares."""
    envs = gymnasium.make_vec("robotable.envs:Ricochet-v0", BATCH, **PUZZLES)
    network = Network((ROBOTS + 4) * (2 * SIZE - 1) ** 2, HIDDEN, HIDDEN, 4 * ROBOTS)
    layers, values, actions = look(network, *envs.reset(seed=0))
    each, ended, began = np.arange(BATCH), np.zeros(BATCH, bool), time.monotonic()
    curve = [(0, *solved(network))]
    for step in range(1, steps + 1):
        exploring = chance.random((BATCH, 1)) < max(0.2, 1 - 4 * step / steps)
        chosen = (values + exploring * 5 * chance.random(values.shape)).argmax(axis=1)
        planes, _, done, cut_short, info = envs.step(actions[each, chosen])
        before, errors = layers, np.zeros_like(values)
        layers, values, actions = look(network, planes, info)
        wanted = np.where(done, 1, 0.7 * values.max(axis=1).clip(0, 1))
        errors[each, chosen] = (
            before[-1][each, chosen] - wanted
        ) * ~ended  # After an end, a step only resets.
        network.learn(before, errors, rate=0.002 * (1 - step / steps))
        ended = done | cut_short
        if step % max(1, steps // 20) == 0:
            curve.append((time.monotonic() - began, *solved(network)))
            print("{:3.0f} s: {:.1%} solved, {:.1%} in the fewest moves".format(*curve[-1]), flush=True)
    return curve


def plot(curve):
    seconds = curve[-1][0]
    parts = [f'<text x="220" y="255">seconds of training</text><text x="515" y="255">{seconds:.0f}</text>']
    for share in range(0, 101, 20):
        y = 230 - 2 * share
        parts.append(f'<path d="M50 {y}h480" stroke="#ddd"/><text x="4" y="{y + 4}">{share}%</text>')
    for column, (label, color) in enumerate([("solved", "#2563d9"), ("in the fewest moves", "#b85c00")], 1):
        points = " ".join(f"{50 + 480 * row[0] / seconds:.0f},{230 - 200 * row[column]:.0f}" for row in curve)
        parts.append(f'<polyline points="{points}" fill="none" stroke="{color}" stroke-width="2"/>')
        parts.append(
            f'<text x="320" y="{145 + 20 * column}" fill="{color}">{curve[-1][column]:.1%} {label}</text>'
        )
    page = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 550 270" font-family="sans-serif">'
    return f'{page}<rect width="550" height="270" fill="white"/>{"".join(parts)}</svg>'


if __name__ == "__main__":
    Path("curve.svg").write_text(plot(train(int(sys.argv[1]) if sys.argv[1:] else 10_000)))
    print("Saved the curve as curve.svg.")
