-- Booleans.
module Data.Bool (Bool (..), (&&), (||), not, otherwise, bool) where

import Prelude

bool :: a -> a -> Bool -> a
bool no _ False = no
bool _ yes True = yes
