"""What a child would put on what, across the packs, and the answer that it sees and hears."""

import pytest

from cozypaw_host.testing import Player
from support.looking import FLOORS
from support.packs import yard

# Item, room, what it is let go on, a sound, and a picture that was not there before.
# The picture "held" means that the item stays on the target. "x,y" is a point in the room.
PAIRINGS = """
carrot              restaurant    soup_pot          sfx_clatter    soup#bite
pickle              restaurant    soup_pot          sfx_clatter    soup_pot#carrot
toy_duck            restaurant    soup_pot          sfx_clatter    ui/drop
thermometer         restaurant    soup_pot          sfx_beep       thermometer#face_sick
orange              restaurant    juice_fountain    sfx_pour       juice_fountain#stream
garden_apple        restaurant    juice_fountain    sfx_pour       juice_fountain#stream
tea_cup             restaurant    juice_fountain    sfx_pour       tea_cup#drink
baby_bottle         restaurant    juice_fountain    sfx_pour       juice_fountain#stream
cupcake             restaurant    mouse_door        sfx_squeak     mouse_door#guest
carrot              restaurant    carrot_crate      sfx_put_away   ui/sparkle
balloon             restaurant    1020,380          sfx_snap       held
plush_toy           gift_shop     shop_counter      sfx_bell       shop_counter#coin
toy_robot           gift_shop     shop_counter      sfx_bell       shop_counter#coin
lolly               gift_shop     shop_counter      sfx_bell       shop_counter#coin
toy_duck            gift_shop     toy_train         sfx_toot       held
heart_balloon       gift_shop     1062,170          sfx_squeak     ui/sparkle
cupcake             gift_shop     plush_toy         sfx_munch      ui/heart
medicine_bottle_red gift_shop     plush_toy         sfx_squeak     ui/heart
hairbrush           gift_shop     plush_toy         sfx_squeak     ui/heart
baby_bottle         gift_shop     plush_toy         sfx_squeak     ui/heart
thermometer         gift_shop     plush_toy         sfx_beep       thermometer#face_well
lolly               gift_shop     jack_in_the_box   sfx_croak      jack_in_the_box#guest
toy_duck            gift_shop     gift_basket       sfx_put_away   held
heart_balloon       reception     waiting_chair_2   sfx_snap       held
teddy               reception     waiting_chair_2   sfx_snap       held
number_ticket       reception     reception_desk    sfx_bell       call_board#call_
number_ticket       reception     call_board        sfx_call       call_board#call_
number_ticket       reception     queue_machine     sfx_ticket     call_board#call_
bone_biscuit        reception     590,500           sfx_munch      ui/heart
garden_apple        reception     cuckoo_clock      sfx_cuckoo     cuckoo_clock#guest
cupcake             emergency     bluebird          sfx_chirp      bluebird#wing
bandage_roll        emergency     first_aid_cabinet sfx_yawn       first_aid_cabinet#guest
teddy               emergency     er_table          sfx_heartbeat  held
ice_pack            emergency     first_aid_kit     sfx_put_away   held
carrot              lab           405,350           sfx_zoom       microscope#light
plush_toy           lab           685,254           sfx_zoom       microscope#light
flower_bouquet      lab           405,350           sfx_zoom       microscope#light
test_tube           lab           685,254           sfx_zoom       microscope#light
microscope_slide    lab           microscope        sfx_zoom       microscope#light
orange              lab           927,380           sfx_fizz       lab_bench#bubble_0
medicine_bottle_red lab           927,380           sfx_fizz       lab_bench#bubble_0
beaker              lab           test_tube         sfx_pour       fizz_
magnifier           lab           terrarium         sfx_zoom       magnifier#ladybird
garden_apple        lab           terrarium         sfx_ribbit     terrarium#visitor
teddy               lab           lab_stool         sfx_snap       held
plush_toy           xray          xray_table        sfx_xray_scan  xray_machine#scan_line
carrot              xray          xray_table        sfx_xray_scan  xray_machine#scan_line
teddy               xray          cast_machine      sfx_cast       cast_machine#front_ribbon
xray_photo          xray          light_box         sfx_click      light_box#lit
baby_photo          xray          light_box         sfx_click      light_box#lit
greeting_card       xray          light_box         sfx_click      light_box#lit
toy_robot           xray          space_hatch       sfx_warble     space_hatch#visitor
tea_pot             pharmacy      orange_tree       sfx_pour       orange#bite
drink_cup           pharmacy      orange_tree       sfx_pour       orange#bite
flower_bouquet      pharmacy      beehive           sfx_buzz       ui/heart
garden_apple        pharmacy      herb_sack         sfx_snuffle    herb_sack#visitor
medicine_bottle_red pharmacy      pharmacy_counter  sfx_bell       pharmacy_counter#front_ring
teddy               patient_room  patient_bed_1     sfx_snap       held
balloon             patient_room  patient_bed_1     sfx_snap       held
pillow              patient_room  patient_bed_1     sfx_snap       held
iv_bag              patient_room  patient_bed_1     sfx_bubble     patient_bed#front_tube
tv_remote           patient_room  tv                sfx_click      tv#space_back
flower_bouquet      patient_room  bedside_table     sfx_twinkle    ui/heart
bone_biscuit        patient_room  garden_window     sfx_chitter    garden_window#visitor
carrot              delivery      baby_scale        sfx_scale      held
teddy_bear          delivery      baby_scale        sfx_scale      held
cake                delivery      baby_scale        sfx_scale      held
porridge            delivery      nest              sfx_peep       nest#dweller
teddy_bear          nursery       cradle_1          sfx_cradle_rock held
balloon             nursery       cradle_2          sfx_snap       held
teddy_bear          nursery       incubator         sfx_heartbeat  incubator#warmth
carrot              nursery       sheep_cloud       sfx_baa        sheep_cloud#lamb
pickle              nursery       1060,260          sfx_munch      ui/heart
squeaky_whale       ultrasound    clam              sfx_squeaker   clam#dweller
gel_tube            ultrasound    ultrasound_probe  sfx_squirt     gel_tube#blob
balloon             party         garden_chair_1    sfx_snap       held
teddy               party         garden_chair_2    sfx_snap       held
carrot              party         molehill          sfx_toot       molehill#mole
flower_bouquet      party         butterfly         sfx_flutter    ui/heart
toy_robot           party         gift_box_2        sfx_gift_open  held
cocoa_flask         party         tea_cup           sfx_pour       tea_cup#drink
cake_server         party         cake              sfx_slice      cake_slice
flower_bouquet      xray          kitten_m          sfx_happy      held
greeting_card       xray          kitten_m          sfx_gift_open  greeting_card#pop_up
heart_balloon       xray          kitten_m          sfx_happy      held
gift_basket         xray          kitten_m          sfx_happy      held
toy_duck            xray          kitten_m          sfx_quack      held
pinwheel            xray          kitten_m          sfx_whoosh     held
toy_rocket          xray          kitten_m          sfx_whoosh     toy_rocket#flame
rattle              xray          kitten_m          sfx_rattle     held
baby_bottle         xray          kitten_m          sfx_gulp       kitten#eyes_happy
tea_pot             xray          kitten_m          sfx_gulp       kitten#eyes_happy
lolly               xray          kitten_m          sfx_munch      held
ice_pack            xray          kitten_m          sfx_shiver     ui/drop
"""
# Item, room, what it is let go on, and the picture in that thing's thought.
WISHES = """
crown   restaurant    soup_pot           carrot
crown   restaurant    juice_fountain     drink_cup
crown   restaurant    mouse_door         cupcake
crown   restaurant    carrot_crate       carrot
crown   reception     call_board         number_ticket
crown   reception     queue_machine      number_ticket
crown   emergency     bluebird           cupcake
crown   emergency     er_table           ui/wants_figure
crown   xray          light_box          xray_photo
crown   xray          cast_machine       ui/wants_figure
crown   pharmacy      orange_tree        ui/drop
crown   lab           927,380            test_tube
crown   patient_room  tv                 tv_remote
crown   patient_room  iv_hook_1          iv_bag
crown   patient_room  patient_bed_1      ui/wants_figure
crown   ultrasound    ultrasound_screen  ultrasound_probe
crown   ultrasound    exam_table         ui/wants_figure
crown   delivery      delivery_bed       ui/mood_expecting
crown   nursery       cradle_1           ui/wants_baby
crown   nursery       incubator          ui/wants_baby
crown   nursery       stork_basket       ui/wants_baby
crown   party         molehill           garden_apple
tea_cup xray          kitten_m           tea_pot
"""
STRANGERS = """
turnip  restaurant  soup_pot         sfx_clatter  soup_pot#carrot
plum    restaurant  juice_fountain   sfx_pour     juice_fountain#stream
turnip  party       molehill         sfx_munch    molehill#mole
turnip  delivery    baby_scale       sfx_scale    held
turnip  lab         405,350          sfx_zoom     microscope#light
doll    nursery     cradle_1         sfx_snap     held
doll    gift_shop   shop_counter     sfx_bell     shop_counter#coin
kite    party       garden_chair_1   sfx_snap     held
"""
TAGS = {"turnip": ["food"], "plum": ["food", "fruit"], "doll": ["plush"], "kite": ["balloon"]}


def rows(table):
    cells = [line.split() for line in table.strip().splitlines()]
    return [pytest.param(*row, id=f"{row[0]}-{row[1]}-{row[2]}") for row in cells]


def offer(player, kind, room, name):
    """Lets a new item go on the middle of a picture. Gives it, and the pictures that came up."""
    player.go(next(key for key in player.saved()["room_chests"] if f"/{room}/" in key)[:-6])
    if name == "kitten_m":
        player.bring(name)
    aim = tuple(map(int, name.split(","))) if "," in name else player.where(name)
    item = player.find("chest")[0].make(kind)
    player.wait(2.5)
    player.sounds.clear()
    x, y = player.where(item)
    for touch, point in ((player.press, (x, y)), (player.move, (x, y - 40)), (player.move, aim)):
        touch(point)
    before, came = player.pictures(), set()
    player._pointer("up", 0, None)  # `release` would wait until much of the answer is over.
    for _ in range(7):
        player.wait(0.35)
        now = player.pictures()
        came |= {picture for picture in now if now.count(picture) > before.count(picture)}
    return item, came


def check(player, kind, room, name, sound, picture):
    item, came = offer(player, kind, room, name)
    assert sound in player.sounds and "sfx_refuse" not in player.sounds
    if picture != "held":
        assert any(picture in one for one in came), came
    else:
        assert item.holder and ("," in name or item.holder.is_a(name))
        player.restart()
        player.pictures()


@pytest.mark.parametrize(("kind", "room", "name", "sound", "picture"), rows(PAIRINGS))
def test_a_pairing_gets_its_answer(exact, kind, room, name, sound, picture):
    check(exact, kind, room, name, sound, picture)


@pytest.mark.parametrize(("kind", "room", "name", "picture"), rows(WISHES))
def test_a_thing_with_no_use_for_an_item_pictures_what_it_wants(exact, kind, room, name, picture):
    item, came = offer(exact, kind, room, name)
    assert "sfx_refuse" in exact.sounds and exact.find(item.id)
    assert all(any(wanted in one for one in came) for wanted in ("ui/thought", picture)), came


@pytest.mark.parametrize(("kind", "room", "name", "sound", "picture"), rows(STRANGERS))
def test_a_strangers_item_pairs_by_its_tags(install, kind, room, name, sound, picture):
    install("stranger", yard(f'Item("{kind}", art="blob", tags={TAGS[kind]})'))
    with Player([*FLOORS, "stranger"]) as player:
        check(player, kind, room, name, sound, picture)
