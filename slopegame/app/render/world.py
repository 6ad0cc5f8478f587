"""Drawing a world, back to front. Every view and every screenshot draws with this."""

from math import exp, sin

import arcade

from slopegame.app.render.actors import put_actors
from slopegame.app.render.art.textures import forget_textures
from slopegame.app.render.art.themes import theme_of
from slopegame.app.render.atlas import make_room_for_a_level
from slopegame.app.render.background import Background
from slopegame.app.render.batch import SpriteBatch
from slopegame.app.render.camera import Camera
from slopegame.app.render.camera_rig import CameraRig
from slopegame.app.render.chases import ChaseLayer
from slopegame.app.render.gates import gates_of
from slopegame.app.render.ghosts import GhostSprite
from slopegame.app.render.ground import GroundLayer, put_platforms
from slopegame.app.render.hero import Colour, DeathAnimation, HeroSprite
from slopegame.app.render.map_layers.stack import LayerStack
from slopegame.app.render.particles import Particles
from slopegame.app.render.scenery import SceneryLayer
from slopegame.app.render.speed_effects import SpeedEffects
from slopegame.app.render.tracks import TrackLayer
from slopegame.app.render.triggers import put_signposts, put_triggers
from slopegame.app.render.warm_up import warm_up
from slopegame.app.tick_loop import Interpolator, exact_place
from slopegame.game.world import World
from slopegame.terrain.shapes import Point

_GHOST, _GOLD_GHOST = (70, 90, 200), (235, 150, 0)
_HERO_KEEPS = 0.25  # of the zoom is not applied to the hero, so that it stays easy to see
_SHAKE_SIZE = 0.16  # of the hero's height, at an explosion


class WorldRenderer:
    """Draws one world, and keeps what is only for show: the camera, poses and particles."""

    def __init__(self, world: World, size: tuple[int, int], hero_colour: Colour | None = None):
        self.world = world
        self.camera = Camera(world.level.grid, size, world.level.unit)
        self.rig = CameraRig(self.camera, world)
        self.interpolator = Interpolator(world)
        theme, art = theme_of(world.level), world.level.artwork
        self.background = (art and art.background) or Background(theme)
        gates = () if art else gates_of(world.level.grid)
        self._scenery = SceneryLayer(world.level, theme, gates)
        self._tracks = TrackLayer(world.level, theme)
        self._chases = ChaseLayer(world)
        painted = art.painted if art else None
        self._ground = GroundLayer(world.terrain, theme, world.level, painted, gates)
        origin = art.parallax_origin if art else (0, 0)
        self._behind = LayerStack(art.behind if art else (), origin, world, self.interpolator)
        self._in_front = LayerStack(art.in_front if art else (), origin, world, self.interpolator)
        self._sprites = SpriteBatch()
        self.hero_sprite = HeroSprite(hero_colour)
        self._particles = Particles()
        self._speed_effects = SpeedEffects(world)
        self.shakes = True
        self.ghost, self.gold_ghost = GhostSprite(_GHOST), GhostSprite(_GOLD_GHOST)
        self.shows_deaths = False  # with an animation, so that the player sees the cause
        self._seconds = self._shake_size = 0.0
        self._drawn_cell: tuple[int, int] | None = None
        self.cut()

    @property
    def foot(self) -> Point:
        """Where the hero's foot is drawn, in the map's pixels."""
        return self.interpolator.place("hero", self.world.hero)

    def cut(self) -> None:
        """Show the hero where it is at once, with nothing still easing there."""
        self.death: DeathAnimation | None = None
        self._last = self.world.hero, self.world.current.actors
        self._pursuits = self.interpolator.pursuits()
        self.rig.cut()
        self._particles = Particles()
        self._speed_effects.clear()
        self.hero_sprite.animate(self.world.hero, self.world.tuning.height, 1.0)

    def remember(self) -> None:
        """Note where the bodies are. Call this before each tick."""
        self.interpolator.remember()

    def react(self) -> None:
        """Start the effects that the last tick's events call for."""
        hero, size = self.world.hero, self.world.tuning.height
        foot: Point = (hero.x, hero.y)
        self.hero_sprite.react(hero)
        self._speed_effects.react()
        if "die" in hero.events:
            if self.shows_deaths:
                self.death = DeathAnimation(*self._last, self.hero_sprite.outfit)
                foot = exact_place(self.death.hero)
            else:
                self.cut()
            self._particles.burst(foot, 14, size)
        self._last = hero, self.world.current.actors
        if "die" in hero.events or "explode" in hero.events:
            self._shake_size = _SHAKE_SIZE * size
        if {"goal", "gem", "checkpoint"} & {*hero.events}:
            self._particles.burst((hero.x, hero.y + size), 30, 1.5 * size, (255, 214, 64))
        if "coin" in hero.events or "stomp" in hero.events:
            colour = (255, 214, 64) if "coin" in hero.events else (225, 130, 240)
            self._particles.burst((hero.x, hero.y + size / 2), 7, 0.7 * size, colour)
        for x, y, radius in self.world.current.blasts:
            for colour in ((90, 70, 60), (255, 130, 40), (255, 230, 130)):
                self._particles.burst((x, y), 9, 1.2 * radius, colour)
        if "land" in hero.events or "jump" in hero.events:
            self._particles.burst(foot, 5, size / 2)
        if (
            hero.grounded
            and abs(hero.ground_speed) > self.world.tuning.launch_speed
            and hero.sliding
        ):
            self._particles.burst(foot, 1, size / 2.5)

    def animate(self, seconds: float, share: float = 1.0) -> None:
        """Move the camera and the effects on. `share` is how far the frame is between two ticks."""
        hero = self.world.hero
        self.interpolator.share = 1.0 if self.death else share
        self._seconds += seconds
        if self.death and not self.death.advance(seconds):
            self.cut()
        if self.death:
            self.rig.stay()
        else:
            self.rig.follow(self.foot, seconds)
            self._pursuits = self.interpolator.pursuits()
        self._shake_size *= exp(-9 * seconds)
        if self.shakes:
            turn = 70 * self._seconds
            self.camera.shake(self._shake_size * sin(turn), self._shake_size * sin(1.3 * turn))
        self.ghost.animate(seconds)
        self.gold_ghost.animate(seconds)
        self.hero_sprite.animate(hero, self.world.tuning.height, seconds)
        self._particles.animate(seconds)
        self._speed_effects.animate(seconds)

    def draw_ground(self) -> None:
        """Draw the background, the map's rear layers, the scenery and the ground."""
        camera = self.camera
        if self._drawn_cell is None:  # by now the last level has let go of its textures
            make_room_for_a_level()
            warm_up(self.world)
        elif camera.cell != self._drawn_cell:
            self._change_cell()
        self._drawn_cell = camera.cell
        if isinstance(self.background, Background):
            with self._scenery.occlusion.sky_only(camera):
                self.background.draw(camera, self._seconds)
        else:
            arcade.draw_lbwh_rectangle_filled(
                0, 0, camera.width, camera.height, self.background[:3]
            )
        self._behind.draw(camera, self._seconds)
        self._scenery.draw(camera, self._seconds)
        self._chases.draw(camera, self._pursuits, self._seconds)
        self._ground.draw(camera)
        self._tracks.draw(camera)

    def draw_figures(self) -> None:
        """Draw the platforms, triggers, actors and hero, and then the map's front layers."""
        camera, world = self.camera, self.world
        put_platforms(self._sprites, camera, world, self.interpolator)
        put_triggers(self._sprites, camera, world, self._seconds)
        put_signposts(self._sprites, camera, world.level)
        actors = (self.death or world.current).actors
        put_actors(self._sprites, camera, world.actor_system, actors, self.interpolator)
        self._particles.put(self._sprites, camera)
        height = world.tuning.height * camera.zoom / camera.magnification**_HERO_KEEPS
        for ghost in (self.gold_ghost, self.ghost):
            ghost.put(self._sprites, camera, height, self.interpolator.share)
        if self.death:
            self.death.put(self._sprites, camera, height)
        else:
            self._speed_effects.put(self._sprites, camera, self.foot)
            self.hero_sprite.put(self._sprites, world.hero, camera.to_screen(*self.foot), height)
        self._sprites.draw()
        self._in_front.draw(camera, self._seconds)

    def _change_cell(self) -> None:
        """Drop the textures that were made for the window's last size, before making any more."""
        self._behind.clear()
        self._in_front.clear()
        forget_textures()
