"""The actions that every world has. Of two with equal scores, the earlier is chosen."""

from maid_server.autonomy.acting.action import Action
from maid_server.autonomy.actions import daily, danger, goods, roaming, social, trades

BUILT_IN: tuple[type[Action], ...] = (
    daily.Sleep,
    trades.CraftItem,
    trades.Work,
    goods.SellItem,
    social.Socialize,
    roaming.Guard,
    roaming.Patrol,
    roaming.Wander,
    daily.Worship,
    daily.Train,
    daily.Custom,
    daily.Rest,
    daily.Eat,
    social.Gossip,
    social.Confront,
    goods.BuyItem,
    goods.PickUpItem,
    goods.Steal,
    roaming.MoveTo,
    roaming.Investigate,
    roaming.OpenDoor,
    danger.Flee,
    danger.CallForHelp,
    danger.Rescue,
    danger.Attack,
    danger.Raid,
)
