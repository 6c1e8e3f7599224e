-- Mapping over a structure.
module Data.Functor (Functor (..), (<$>), ($>), (<&>), void) where

import Prelude

infixl 4 $>
infixl 1 <&>

($>) :: Functor f => f a -> b -> f b
items $> x = x <$ items

(<&>) :: Functor f => f a -> (a -> b) -> f b
items <&> f = fmap f items

void :: Functor f => f a -> f ()
void items = () <$ items
