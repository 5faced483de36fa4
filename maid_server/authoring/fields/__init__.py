"""The fields that packages declare: checking, describing and typing them."""
