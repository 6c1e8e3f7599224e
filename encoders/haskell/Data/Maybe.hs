{-# LANGUAGE NoImplicitPrelude #-}

-- Optional values.
module Data.Maybe
  ( Maybe (..), maybe, isJust, isNothing, fromJust, fromMaybe, listToMaybe, maybeToList
  , catMaybes, mapMaybe
  ) where

import Satsy.Base
import Satsy.Classes
import Satsy.Prim

-- | Tells whether an optional value is present.
isJust :: Maybe a -> Bool
isJust Nothing = False
isJust _ = True

-- | Tells whether an optional value is absent.
isNothing :: Maybe a -> Bool
isNothing Nothing = True
isNothing _ = False

fromJust :: Maybe a -> a
fromJust Nothing = error "Maybe.fromJust: Nothing"
fromJust (Just x) = x

-- | Gives an optional value, or a default when it is absent.
fromMaybe :: a -> Maybe a -> a
fromMaybe fallback Nothing = fallback
fromMaybe _ (Just x) = x

-- | Gives the first item of a list, if it has one.
listToMaybe :: [a] -> Maybe a
listToMaybe [] = Nothing
listToMaybe (x : _) = Just x

-- | Makes a list of an optional value, which is empty when that is absent.
maybeToList :: Maybe a -> [a]
maybeToList Nothing = []
maybeToList (Just x) = [x]

-- | Keeps the values that are present in a list of optional ones.
catMaybes :: [Maybe a] -> [a]
catMaybes items = [x | Just x <- items]

mapMaybe :: (a -> Maybe b) -> [a] -> [b]
mapMaybe f items = catMaybes (map f items)
