"""Team games, SuperBot and Tricksy as players see them."""

import json
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from robotable.server.pages import WEB
from tests.kit.browser import LAPTOP, PHONE, TV
from tests.kit.clubs import Club
from tests.kit.node import run_node
from tests.kit.server import Player, until
from tests.kit.staged_game import NAMES, StagedGame
from tests.kit.staged_page import StagedPage
